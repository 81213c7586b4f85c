import { nameWords } from '../text/index.ts';
import { looksRandom } from './looks.ts';
import { isPlaceholder } from './placeholder.ts';
import { WORTH_A_LOOK } from './signs.ts';
import type { NamedKind } from './types.ts';

/** As in `show_password=1` or `response_token=false`. */
const SWITCH = /^(?:[01]|true|false|yes|no|on|off|null|undefined|none|\[\]|\{\})$/i;

/** As in `token=expired`. A password may be any word, so there these count. */
const STATE = /^(?:required|optional|missing|invalid|expired)$/i;

/** Also as one part of the value, as in `id:key` or a list. */
const holdsRandom = (value: string): boolean => value.split(/[:!*$|,"]/, 20).some(looksRandom);

const always = (): boolean => true;
/** A currency or a contract address is also called a token. */
const isNotCoin = (value: string): boolean => !/^(?:BTC|ETH|WETH|USDT|USDC|DAI|SOL|BNB|0x[\da-fA-F]{40})$/.test(value);
/** A conference has numbered sessions, and a letter has a signature in words. */
const isNotNumberOrProse = (value: string): boolean => !/^\d{1,4}$|^\p{L}+,? \p{L}/u.test(value) || looksRandom(value);

/** Tokens that mark a place in a list, or that are public by design. */
const NOT_SECRET =
  /(?:^|_|next)(?:page|paging|pagination|next|prev|previous|continuation|continue|cursor|sync|skip|delta|resumption|scroll|search|public|publishable|idempotency|cache|row|partition|site)_?(?:token|key)$/;

/** Matched against `nameWords`; the first name that fits decides. */
const NAMES: [name: RegExp, kind: NamedKind, accepts: (value: string) => boolean][] = [
  [
    /(?:password|passwd|passphrase|passcode|passwort|kennwort|contrase[_n]a|mot_?de_?passe|(?:^|_)(?:pwd?|pswd?|psk|passw|mdp|senha))_?(?:\d|confirm|confirmation|hash)?$/,
    'password',
    always,
  ],
  [/^(?:(?:user|db|ftp|smtp|proxy|admin|login|auth|new|old)_?)?pass$|^loginpas$/, 'password', always],
  [/mnemonic$|(?:seed|recovery)_?phrase$/, 'password', (value) => value.includes(' ')],
  [
    /(?:^|_)(?:pin|cv[cv]2?|card_?number)$/,
    'password',
    (value) => /^\d{3,8}$|^(?=[2-6])(?:\d[ -]?){13,16}$/.test(value),
  ],
  [/^(?:nueva_?clave|clave_?(?:de_?)?(?:acceso|usuario|nueva|secreta))$/, 'password', always],
  // Alone, the Spanish word may as well be a keyword or a product's number.
  [/^clave$/, 'password', (value) => /^(?=.*\p{Ll}{3})(?=.*\d)\S{6}/u.test(value) || holdsRandom(value)],
  [
    /(?:secret|(?:api|pass|access|secret|private|auth|app|account|license|licence|master|session|subscription|signing|encryption)_?key)$/,
    'token',
    always,
  ],
  [/^(?:from_|to_|input_|output_|sell_|buy_)?token$/, 'token', isNotCoin],
  [
    /(?:token(?:_hash|_hint)?|^(?:set_)?cookie|jwt|bearer|authorization|assertion|saml_?response|saml_?art|(?:code|oauth)_?verifier)$/,
    'token',
    always,
  ],
  [/(?:^|_|j|php|asp)sess(?:ion)?_?id$/, 'token', isNotNumberOrProse],
  [
    /^(?:(?:(?:api|ws|user|dev|developer|service|client)_?)?keys?|tokens|secrets|jeton|(?:temp)?auth|sid|session|ticket|credentials?|[cx]srf|rlkey|resourcekey|(?:reset|activation|login|confirm|verification)key)$|_(?:key|pass)$/,
    'token',
    holdsRandom,
  ],
  // Some APIs call their key an app id. An id proper is a number, a name or a UUID.
  [/^app_?id$/, 'token', (value) => /^[\da-f]{32}$/.test(value)],
  [/_sig$|^sign$/, 'signature', looksRandom],
  // A checksum is written in hexadecimal, and nginx's signature in Base64.
  [/^md5$/, 'signature', (value) => /^[\w-]{22}$/.test(value)],
  [/^hm$/, 'signature', (value) => /^[\da-f]{64}$/.test(value)],
  [/^(?:x_amz|x_goog|oauth)_signature$/, 'signature', always],
  [/(?:signature|hmac|^sig)$/, 'signature', isNotNumberOrProse],
  [/^(?:auth|authorization|oob|device|reset|verification|confirmation|activation|login|access)_?code$/, 'code', always],
  [/^(?:t?otp|pnr)$/, 'code', isNotNumberOrProse],
  [/^code$/, 'code', holdsRandom],
];

/** Matched against the name as typed, since `nameWords` keeps only ASCII. */
const PASSWORD_IN_OTHER_SCRIPTS = /パスワード|كلمة.?(?:ال)?(?:مرور|سر)/;

/** What kind of secret a value is, going by its name. */
export function secretByName(label: string, value: string): NamedKind | undefined {
  if (!WORTH_A_LOOK.test(label) || isPlaceholder(value)) return undefined;
  if (PASSWORD_IN_OTHER_SCRIPTS.test(label)) return 'password';
  // Neither what is left of `&amp;` nor an index, as in `token[0]`, is part of the name.
  const name = nameWords(label).replace(/^(?:amp_)+|_\d+$/g, '');
  if (NOT_SECRET.test(name) || (name !== 'password' && SWITCH.test(value))) return undefined;
  const rule = NAMES.find(([pattern]) => pattern.test(name));
  return rule?.[2](value) && (rule[1] === 'password' || !STATE.test(value)) ? rule[1] : undefined;
}
