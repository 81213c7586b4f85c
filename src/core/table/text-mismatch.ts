import type { Cleaning } from '../clean/index.ts';
import type { CheckCodes } from '../codes.ts';
import { nextLinkStart, parseLink } from '../extract/index.ts';
import type { Finding } from '../finding.ts';
import { domainName, splitDomain, unicodeHost, type ParsedUrl } from '../url/index.ts';

/** The registrable domain, or else the host. */
export function siteOf(url: ParsedUrl): string {
  const name = domainName(url);
  return (name && splitDomain(name).registrable) || (url.host ?? '');
}

/**
 * A text that is nothing but a domain: `example.com`. Only endings that few files and products have count, so
 * `README.md`, `setup.py`, `report.zip` and `Socket.io` name no site.
 */
const BARE_DOMAIN =
  /^(?:[\p{L}\p{N}-]{1,63}\.){1,8}(?:com|net|org|gov|edu|info|biz|at|au|be|br|ca|ch|cn|de|es|eu|fr|it|jp|kr|mx|nl|ru|se|uk|us)\/?$/u;
/** A word without the punctuation around it. An e-mail address stays whole, and so is no domain. */
const WORD = /[\p{L}\p{N}][\p{L}\p{N}.@/-]{0,300}(?<![.-])/gu;
const HOST_IN_TEXT = /^(?:https?:\/\/)?([\p{L}\p{N}\p{M}.-]*[\p{L}\p{N}])(\.{3}|…)?/iu;
const ADDRESS_START = /^(?:https?:|www\.)/i;
const INVISIBLE = /\p{DI}/gu;
/** `example。com` reads as a domain. */
const IDEOGRAPHIC_DOT = /(?<=\w)。(?=\w)/g;

const asRead = (label: string): string =>
  label.normalize('NFKC').replace(INVISIBLE, '').replace(IDEOGRAPHIC_DOT, '.').trim();

/** The site that a link's text shows, as in `Sign in at www.example.com`. */
function namedSite(words: string): ParsedUrl | undefined {
  const start = BARE_DOMAIN.test(words) ? 0 : nextLinkStart(words)?.index;
  const [whole = '', host, isCutOff] = (start === undefined ? undefined : HOST_IN_TEXT.exec(words.slice(start))) ?? [];
  // `Node.js/Express` looks like a host with a path.
  const isAddress = ADDRESS_START.test(whole) || BARE_DOMAIN.test(whole);
  const url = isAddress && host?.includes('.') && !isCutOff ? parseLink(`https://${host}`) : undefined;
  return url?.ok ? url : undefined;
}

/** Other domains of a site, which lead to it and nowhere else. */
const SAME_SITE = new Map([
  ['youtu.be', 'youtube.com'],
  ['twitter.com', 'x.com'],
]);
const ownerOf = (url: ParsedUrl): string => SAME_SITE.get(siteOf(url)) ?? siteOf(url);

/** The text of a link names another site than the one it leads to. */
export function textMismatch(label: string, cleaning: Cleaning): Finding<CheckCodes> | undefined {
  const { hops, destination, deadEnd } = cleaning;
  const words = destination.host ? asRead(label) : '';
  const shown = namedSite(words);
  // `Visit example.com` poses as that site, but `Our review of example.com` only mentions it.
  const mentioned = shown
    ? []
    : (words.match(WORD) ?? []).flatMap((word) => (BARE_DOMAIN.test(word) && namedSite(word)) || []);
  const named = shown ?? mentioned.find((site) => ownerOf(site) === ownerOf(destination)) ?? mentioned[0];
  if (!named) return undefined;
  // A text that shows the whole wrapped link hides nothing, whereas a redirector's bare name would.
  if (ownerOf(named) === ownerOf(destination) || hops.some(({ url }) => url.input === label.trim())) return undefined;
  const values = { named: unicodeHost(named), host: destination.host! };
  return deadEnd
    ? { code: 'text-mismatch', variant: 'unknown', severity: 'warning', values }
    : { code: 'text-mismatch', severity: shown ? 'danger' : 'warning', values };
}
