// The wrappers whose destination takes more than one reader to get at.
import { percentDecode } from '../encoding/index.ts';
import type { ParsedUrl } from '../url/index.ts';
import {
  afterPath,
  base64Text,
  inBase64Parameter,
  inParameter,
  inPath,
  typed,
  withBothSlashes,
  withScheme,
  type Read,
} from './wrapper-readers.ts';

const CJ_OPTIONS = /^\/links\/\d+\/type\/dlg\/(?:sid\/[^/]*\/|fragment\/[^/]*\/)*/;

/** `/links/<site>/type/dlg/`, then perhaps `sid/<label>/` and `fragment/<the destination's>/`, then the destination. */
export const readCjDeepLink: Read = (url) => {
  const fragment = /\/fragment\/([^/]+)\//.exec(CJ_OPTIONS.exec(typed(url, 'path'))?.[0] ?? '')?.[1];
  return afterPath(CJ_OPTIONS)(url).map((text) => (text && fragment ? `${text}#${percentDecode(fragment)}` : text));
};

/** `u` is `a1` and then Base64. */
export const readBing: Read = (url) =>
  inParameter('u')(url).map((value) => (value.startsWith('a1') && base64Text(value.slice(2))) || '');

/** The older form appends the destination without escaping it, so its ampersands are its own. */
export const readSteam: Read = (url) => {
  const query = typed(url, 'query');
  return /^url=https?:\/\//i.test(query) ? [query.slice('url='.length)] : inParameter('u', 'url')(url);
};

const countIn = (text: string, letters: RegExp): number => text.split(letters).length - 1;

/**
 * Letters that are rare in writing have taken the place of the common ones: `/uwtizhyx/xmtjx`. An id has about as
 * many of each.
 */
function looksScrambled(destination: string): boolean {
  const path = destination.replace(/^[^/]*\/+[^/]*|%[\da-f]+|[\da-f]{8,}/gi, '');
  const rare = countIn(path, /[fjqwxyz]/i);
  return rare > 1 && rare > 2 * countIn(path, /[aelor]/i);
}

/** `/v2/<region>/___<destination>___.<token>`. The destination's query is as it was, and its `#` is `%23`. */
export const readCheckPoint: Read = ({ input, spans }) => {
  const text = input.slice(spans.path!.start);
  const end = text.lastIndexOf('___.');
  // A link that was cut off names something, though no address.
  if (end < 0) return [text];
  const destination = text.slice(text.indexOf('___') + '___'.length, end);
  // Only the token has the true address: a star in the path may be a star or a percent sign, and a path may be scrambled.
  if (/^[^?]*\*/.test(destination) || looksScrambled(destination)) return [];
  return [withBothSlashes(destination.replace(/^(https?)%3A/i, '$1:').replace(/^([^?#]*?)%23/, '$1#'))];
};

/**
 * `/<version and flags>/<destination without its scheme>/<ids>`. In version 3 the flag `s` means HTTPS. Links of
 * version 2 are years old, and their sites have mostly moved to HTTPS since.
 */
export const readPostmark: Read = (url) =>
  withScheme(/^\/3[^s/]*\//.test(url.path) ? 'http' : 'https', inPath(/^\/[23][a-z]*\/([^/]+)\//))(url);

function jsonText(json: string, member: string): string {
  try {
    const value: unknown = JSON.parse(json)[member];
    return typeof value === 'string' ? value : '';
  } catch {
    return '';
  }
}

/** `p` is JSON in Base64, whose own `p` is JSON in a string. */
export const readMandrill: Read = (url) =>
  inBase64Parameter('p')(url).map((json) => jsonText(jsonText(json, 'p'), 'url'));

/** Percent-encoded, and then Base64. */
export const readActiveCampaign: Read = (url) =>
  inBase64Parameter('redirecturl')(url).map((text) => percentDecode(text));

/** `/<host>/s/<path>`. The query is Yandex's. */
export const readTurboPage: Read = (url) => [`https:/${typed(url, 'path').replace(/^(\/[^/]+)\/s\//, '$1/')}`];

/** After the kind of content comes `s/` for HTTPS, then the host and path. */
function ampDestination(url: ParsedUrl): string {
  const [, secure, rest] = /^\/\w+\/(s\/)?([^/.]+\..*)/s.exec(typed(url, 'path')) ?? [];
  return rest ? `${secure ? 'https' : 'http'}://${rest}` : '';
}

const AMP_PARAMETER = /^(?:amp_(?:js_v|gsa|r|ct|tf|latest_update_time)|usqp)=/;

function withOwnQuery(destination: string, url: ParsedUrl): string[] {
  const own = typed(url, 'query')
    .split('&')
    .filter((pair) => !AMP_PARAMETER.test(pair))
    .join('&');
  return [destination && own ? `${destination}${destination.includes('?') ? '&' : '?'}${own}` : destination];
}

export const readAmpCache: Read = (url) => withOwnQuery(ampDestination(url), url);

/** Unlike a cache, the viewer escapes the destination, query and all. */
export const readAmpViewer: Read = (url) => withOwnQuery(percentDecode(ampDestination(url)), url);
