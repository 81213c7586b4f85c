import { parseUrl } from './parse.ts';
import { isSpecial, isWebScheme } from './schemes.ts';
import { after, hostWithPort, serializeUrl } from './serialize.ts';
import type { ParsedUrl } from './types.ts';

/** https://url.spec.whatwg.org/#concept-url-origin */
export function serializeOrigin(url: ParsedUrl): string {
  if (url.scheme === 'blob') {
    const inner = parseUrl(url.path);
    return inner.ok && isWebScheme(inner.scheme) ? serializeOrigin(inner) : 'null';
  }
  if (isSpecial(url.scheme) && url.scheme !== 'file') return `${url.scheme}://${hostWithPort(url)}`;
  return url.scheme && 'null';
}

export type UrlGetters = Record<
  | 'href'
  | 'origin'
  | 'protocol'
  | 'username'
  | 'password'
  | 'host'
  | 'hostname'
  | 'port'
  | 'pathname'
  | 'search'
  | 'hash',
  string
>;

/** The values of the standard's `URL` class. https://url.spec.whatwg.org/#url-class */
export function getters(url: ParsedUrl): UrlGetters {
  return {
    href: serializeUrl(url),
    origin: serializeOrigin(url),
    protocol: url.scheme && `${url.scheme}:`,
    username: url.username,
    password: url.password,
    host: hostWithPort(url),
    hostname: url.host ?? '',
    port: after('', url.port),
    pathname: url.path,
    search: after('?', url.query || null),
    hash: after('#', url.fragment || null),
  };
}
