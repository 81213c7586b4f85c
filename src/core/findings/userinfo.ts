import { parse } from 'tldts';
import { percentDecode } from '../encoding/index.ts';
import type { Finding } from '../finding.ts';
import { MAX_HOST_LENGTH } from '../limits.ts';
import { isSpecial, type ParsedUrl } from '../url/index.ts';
import { shorten } from '../text/index.ts';
import type { CheckCodes } from '../codes.ts';

const LEADING_NAME = /^[\p{L}\p{M}\p{N}._-]+/u;
const PLAINLY_A_HOST = /^www\.|^\d+(?:\.\d+){3}$|.\.(?:com|net|org|gov|example)(?:[.-]|$)/;

/** The span of the user name and password, and the fix that removes them with their `@`. */
function marked({ spans: { username, password, host } }: ParsedUrl): Pick<Finding<CheckCodes>, 'span' | 'fix'> {
  if (!username || !host) return {};
  const { start } = username;
  return { span: { start, end: (password ?? username).end }, fix: [{ start, end: host.start, insert: '' }] };
}

/** The host that a reader would take the user name for. `kim.lee` is none, since no domain ends in `.lee`. */
function posedHost(url: ParsedUrl): string | undefined {
  if (url.username === '' || !(url.scheme === '' || isSpecial(url.scheme))) return undefined;
  const username = percentDecode(url.username)
    .replace(/\p{DI}/gu, '')
    .slice(0, MAX_HOST_LENGTH)
    .normalize('NFKC')
    .toLowerCase();
  const name = LEADING_NAME.exec(username.replaceAll('。', '.'))?.[0];
  if (!name?.includes('.')) return undefined;
  const isEmailLogin = url.password !== '' && /^[\w.+-]+@/.test(username);
  return !isEmailLogin && (PLAINLY_A_HOST.test(name) || parse(name).isIcann) ? name : undefined;
}

/** To a browser a backslash ends the host. To parsers after RFC 3986 it does not, so the host follows the last `@`. */
const HOST_AFTER_BACKSLASH = /^\\[^/?#]*@([^/?#:]+)/;

function hostOfOtherParsers({ input, scheme, host, spans }: ParsedUrl): Finding<CheckCodes> | undefined {
  const start = (spans.port ?? spans.host)?.end;
  const match = start !== undefined && isSpecial(scheme) && HOST_AFTER_BACKSLASH.exec(input.slice(start));
  if (!match) return undefined;
  const span = { start, end: start + match[0].length };
  const values = { host: shorten(host!), other: shorten(match[1]!) };
  return { code: 'deceptive-userinfo', variant: 'backslash', severity: 'warning', span, values };
}

export function deceptiveUserinfo(url: ParsedUrl): Finding<CheckCodes> | undefined {
  const posed = posedHost(url);
  if (!posed) return hostOfOtherParsers(url);
  const values = { posed: shorten(posed), host: shorten(url.host!) };
  return { code: 'deceptive-userinfo', severity: 'danger', values, ...marked(url) };
}

export function credentials(url: ParsedUrl): Finding<CheckCodes> | undefined {
  if (url.password) return { code: 'credentials', severity: 'warning', ...marked(url) };
  // An SSH address such as `ssh://git@host` ordinarily names its user.
  if (!url.username || /(?:^|\+)(?:ssh|sftp)$/.test(url.scheme) || posedHost(url)) return undefined;
  const values = { host: shorten(url.host!) };
  return { code: 'credentials', variant: 'username', severity: 'info', values, ...marked(url) };
}
