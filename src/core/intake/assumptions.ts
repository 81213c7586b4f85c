/** `//example.com`, or `://example.com` from a copy that missed the scheme. */
const STARTS_WITH_AUTHORITY = /^:?\/\/[^/]/;
const RELATIVE_START = /^(?:[/?#]|\.\.?\/)/;
const STARTS_WITH_PAIR = /^[^\s=@]+=/;
const EMAIL_ADDRESS = /^[^@:]+@[^@:.]+\.[^@:]+$/;
/** Local servers seldom have a certificate, and port 80 is HTTP's own. */
const PLAIN_HTTP_HOST = /^(?:localhost|127\.[\d.]+|\[::1\])(?::|$)|:80$/i;
/** It has an inner dot, an IPv6 address or a port: `example.com`, `[::2]`, `db:5432`. */
const PLAINLY_A_HOST = /[^.][.。][^.]|^\[[\da-f]*:|:\d+$/i;

/** What to put before text that has no scheme: a scheme, a `?`, or nothing for a bare path. */
export function missingPrefix(text: string): string | undefined {
  if (STARTS_WITH_AUTHORITY.test(text)) return text.startsWith(':') ? 'https' : 'https:';
  if (RELATIVE_START.test(text)) return '';
  const head = text.split(/[/?#]/, 1)[0]!;
  if (STARTS_WITH_PAIR.test(head)) return '?';
  if (/\s/.test(head)) return undefined;
  if (head === text && EMAIL_ADDRESS.test(text)) return 'mailto:';
  const host = head.slice(head.lastIndexOf('@') + 1);
  if (PLAIN_HTTP_HOST.test(host)) return 'http://';
  if (PLAINLY_A_HOST.test(host)) return 'https://';
  return head === text || head.includes(':') ? undefined : '';
}
