import { percentDecode } from '../encoding/index.ts';
import { anyPattern, anyWord, withoutAccents } from '../text/index.ts';

// The words that tell what the rest of a link is, in the site's languages.

/** Words for resetting, verifying, inviting, unsubscribing and webhooks, by language. Looked for in lower case and without accents. */
const PURPOSES = [
  /reset|forgot|recover|verif|confirm|activat|validat|invit|magic|unlock|hooks?\b|^join$|passwordless|unsub|opt.?out/,
  /zuruecksetz|zurucksetz|vergessen|bestaetig|bestatig|aktivier|einlad|wiederherstell|abmeld|abbestell/,
  /restablec|recuper|olvid|activac|activar|desus|^(?:darse.de.)?baja$/,
  /reinitialis|oubli|activer|valider|desabonn|desinscri/,
  /再設定|リセット|招待|認証|確認|有効化|配信停止|解除/,
  /اعادة.?(?:ال)?تعيين|استعادة|تحقق|تاكيد|تفعيل|دعوة|الغاء/,
];
const SIGN_INS = [
  /(?:^|[-_])(?:log|sign)[-_]?[io]n(?:$|[-_.])|^(?:auth|2fa|mfa|otp|welcome|(?:set|new|create)[-_]?password)$/,
  /^(?:anmeld(?:en|ung)|einloggen|willkommen|acceso|acceder|entrar|ingresar|iniciar.?sesion|(?:se.)?conne(?:xion|cter))\b/,
  /ログイン|サインイン|دخول/,
];
/** Addresses that have nothing but a key to say who calls: a monitor's, a node's, a calendar's, a recipient's settings. */
const KEYED =
  /(?:^|[-_.])(?:ping|heartbeat|push|trigger|rpc|mainnet|announce|caldav|private|preferences)(?:$|[-_.])|\.ics$/;
/** An order's or a booking's confirmation is a receipt, which goes by its number. */
const RECEIPT =
  /(?:order|booking|checkout|bestell|buchung|pedido|reserv|commande|注文|予約|طلب|حجز).{0,5}(?:confirma[ct]ion|bestae?tigung|確認|تاكيد)/;

const ESCAPE_OR_NOT_ASCII = /[^ -$&-~]/;

const plainly = (text: string): string =>
  ESCAPE_OR_NOT_ASCII.test(text) ? withoutAccents(percentDecode(text).toLowerCase()) : text.toLowerCase();

const [PURPOSE, SIGN_IN] = [anyWord(PURPOSES), anyWord(SIGN_INS)];
/** A longer segment is the title of an article about such things. */
const MAX_WORDS = 4;
const MAX_NAME_LENGTH = 200;

function names(pattern: RegExp, text: string): boolean {
  if (text.length > MAX_NAME_LENGTH) return false;
  const plain = plainly(text);
  return pattern.test(plain) && plain.split(/[-_ +]/).length <= MAX_WORDS;
}

export const namesPurpose = (text: string): boolean => names(PURPOSE, text);
/** A weaker sign than a purpose: such pages carry many generated values that are no secret, such as `state`. */
export const namesSignIn = (text: string): boolean => names(SIGN_IN, text);
export const namesKeyed = (text: string): boolean => names(KEYED, text);
export const namesReceipt = (text: string): boolean => names(RECEIPT, text);

/** Gives a test of a whole link, which passes if any part of it has one of the words above, or one of the `others`. */
export function wordSieve(others: RegExp[]): (link: string) => boolean {
  // Within a whole link, a segment's start or end is only a word boundary.
  const ownWord = new RegExp(anyWord([PURPOSE, SIGN_IN, KEYED]).source.replace(/[$^]/g, '\\b'));
  const anyOther = anyPattern(others, 'i');
  return (link) => anyOther.test(link) || ownWord.test(plainly(link));
}

const CODE = anyWord([/code$|^codigo|^(?:pin|c|t|k|key|clave|tan)$|コード$|暗証番号|رمز|كود/]);
const OTHER_CODE = /zip|post|country|area|lang|locale|promo|coupon|discount|descuento|ref|error|status|product|郵便/;

export const namesCode = (name: string): boolean => names(CODE, name) && !names(OTHER_CODE, name);
