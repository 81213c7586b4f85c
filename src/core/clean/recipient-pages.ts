import { percentDecode } from '../encoding/index.ts';
import { anyWord, withoutAccents } from '../text/index.ts';
import type { ParsedUrl } from '../url/index.ts';
import { indexByHost } from '../rules/index.ts';

/** By language. Looked for in lower case, with accents, hyphens and underscores taken out. */
const PURPOSES = [
  /unsub|optout|preference|emailpref|prefcent|subscriptioncent|manage(?:your|my)?(?:subscription|email)/,
  /email(?:setting|subscription)|notificationsetting|updateprofile|profilecent/,
  /webview|webversion|viewonline|onlineversion|in(?:your)?browser|view(?:this)?email|emailview/,
  /(?:^|\W)(?:subscriptions?|prefs|notifications|bajas?)(?:\W|$)/,
  /abmeld|abbestell|austragen|(?:newsletter|mail)einstellung|praferenz|praeferenz|(?:web|online|browser)ansicht|imbrowser/,
  /des+ub?scri|dar(?:se|me|te)?debaja|baja(?:de|del)?(?:boletin|newsletter|suscrip)|(?:cancelar|anular|gestionar)(?:la|mi|tu)?su[bs]+cri/,
  /preferencia|veren(?:el|tu)?navegador|verenlinea|versionweb/,
  /desabonn|desinscri|versionenligne|voirenligne|dans(?:le|votre)navigateur|pagemiroir|gerer(?:mes|mon|vos)?abonnement/,
  /配信(?:停止|解除|設定)|(?:購読|登録|メルマガ)解除|退会|haishinteishi|kaijo|taikai/,
  /الغاء(?:ال)?اشتراك|تفضيلات|فيالمتصفح/,
  /afmeld|uitschrijv|disiscri|descadastr/,
];
const PURPOSE = anyWord(PURPOSES);

/** A longer name is the title of an article about such things, unless it begins with the purpose. */
const MAX_WORDS = 4;
const MAX_NAME_LENGTH = 200;

/** Hosts that serve nothing but such pages. */
const MAIL_SERVICES = ['*.list-manage.com', '*.campaign-archive.com', 'mailchi.mp', '*.kmail-lists.com'];
const mailServicesOf = indexByHost(MAIL_SERVICES, (host) => [host]);

function namesPurpose(name: string): boolean {
  const plain = withoutAccents(name.slice(0, MAX_NAME_LENGTH).toLowerCase());
  const parts = plain.split(/[-_ +]/);
  const at = parts.join('').search(PURPOSE);
  return at === 0 || (at > 0 && parts.length <= MAX_WORDS);
}

/**
 * Whether this looks like an unsubscribe, preference or web-view page, which must know who is asking.
 * `others` are the link's parameters that are not trackers, as typed.
 */
export function needsRecipient(url: ParsedUrl, others: readonly string[]): boolean {
  const subdomain = url.host?.split('.').slice(0, -2) ?? [];
  const names = [url.path, ...others].flatMap((text) => percentDecode(text).split(/[/=]/));
  return mailServicesOf(url).length > 0 || subdomain.some(namesPurpose) || names.some(namesPurpose);
}
