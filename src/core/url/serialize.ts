import type { ParsedUrl } from './types.ts';

export const after = (delimiter: string, part: string | number | null): string =>
  part === null ? '' : delimiter + part;

export function hostWithPort(url: ParsedUrl): string {
  return (url.host ?? '') + after(':', url.port);
}

/** https://url.spec.whatwg.org/#concept-url-serializer */
export function serializeUrl(url: ParsedUrl): string {
  const credentials = url.username + after(':', url.password || null);
  // Without `/.` a path that starts with two slashes would be read back as a host.
  const guard = url.path.startsWith('//') ? '/.' : '';
  const authority = url.host === null ? guard : `//${credentials && `${credentials}@`}${hostWithPort(url)}`;
  return (url.scheme && `${url.scheme}:`) + authority + url.path + after('?', url.query) + after('#', url.fragment);
}
