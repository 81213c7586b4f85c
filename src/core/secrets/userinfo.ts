import { looksRandom } from './looks.ts';
import { isPlaceholder } from './placeholder.ts';
import type { Match } from './types.ts';

// Passwords before an `@`, read as their writer meant them: a parser stops at the first `#`, `/` or `?` in one.

/** `://`, also as it is mistyped: `https//`, `https:/`, `https:\\`, `https;`. */
const AFTER_SCHEME = String.raw`(?:\/[\\ ]?\/|\\\\|[:;][/\\]|\b(?:https?|ftp|wss?)[:;/])(?![/\\])`;
/** After a scheme, or as a proxy is written: `name:password@host:port`. */
const USER = new RegExp(
  String.raw`${AFTER_SCHEME}([^\s/:"<>?#]{0,200}):|(?<![^\s="'])(?!mailto|sips?:|tag:|acct:|xmpp:)([a-z][\w.-]{0,63}):(?=[^\s/:@]{1,200}@[\w.-]+(?::\d|\/))`,
  'gi',
);
const LONGEST_PASSWORD = 4000;
/** An `@` with a host after it. `/@scope` and `logo@2x.png` belong to paths. */
const AT_HOST = /(?:\[@\]|@(?!\d+x\.|sha\d|\]))(?:\[[\da-f:.]+\]|[\p{L}\p{N}_.[\]-]+)(?=[:/?#,;\s"'<>)+&]|$)/giu;
const PORT_FIRST = /^\d{1,5}(?:[/?#\s,"']|$)/;
/** APIs that take a key as the user name want no password, or a dummy. */
const NO_PASSWORD = '(?::(?:x|x-oauth-basic|api_token|REDACTED)?)?';
const KEY = String.raw`[\w+=.~-]{16,200}`;
const KEY_AS_USER = new RegExp(String.raw`(?<=${AFTER_SCHEME})${KEY}(?=${NO_PASSWORD}@)`, 'gi');
const KEY_AS_CURL_USER = new RegExp(
  String.raw`(\s(?:-u ?|--user[ =])["']?)(${KEY})(?=${NO_PASSWORD}(?![^\s"']))`,
  'gi',
);

/** In `example.com:8080/users/kim@example.org`, the digits are a port. In `admin:2024/Winter@example.org` they are not. */
function startsWithPort(user: string, password: string): boolean {
  if (!PORT_FIRST.test(password)) return false;
  const delimiters = password.match(/[/?#]/g)?.length ?? 0;
  const isHost = user.includes('.') || user === 'localhost';
  return /[\s,"']|[?&#]\w{2,}=|\/$/.test(password) || (isHost && delimiters > 1);
}

function passwordLength(rest: string): number {
  let length = 0;
  for (const { index } of rest.matchAll(AT_HOST)) {
    const passed = rest.slice(length, index);
    // Past the first host, an `@` in a parameter or after a space is somebody's address.
    if (length > 0 && /[?&#][\w.[\]-]+=|[\s"',]|\/$/.test(passed)) break;
    length = index;
  }
  return length;
}

export function* matchUserinfo(text: string): Generator<Match> {
  for (const { 1: option = '', 2: key = '', index } of text.includes('-u') ? text.matchAll(KEY_AS_CURL_USER) : []) {
    const start = index + option.length;
    if (looksRandom(key)) yield { kind: 'username', name: '', start, end: start + key.length };
  }
  let nextAt = text.indexOf('@');
  if (nextAt < 0) return;
  for (const { 0: head, 1: user = '', index } of text.matchAll(USER)) {
    const start = index + head.length;
    if (nextAt < start) nextAt = text.indexOf('@', start);
    if (nextAt < 0) break;
    if (nextAt - start > LONGEST_PASSWORD) continue;
    const rest = text.slice(start, start + LONGEST_PASSWORD).split(/[\r\n\t]|:\/\//, 1)[0]!;
    const password = rest.slice(0, passwordLength(rest));
    const isSentence = /^\s|(?: \S*){4}/.test(password);
    if (isPlaceholder(password) || isSentence || user.startsWith('[') || startsWithPort(user, password)) continue;
    yield { kind: 'userinfo', name: '', start, end: start + password.length };
  }
  for (const { 0: key, index } of text.matchAll(KEY_AS_USER)) {
    if (looksRandom(key)) yield { kind: 'username', name: '', start: index, end: index + key.length };
  }
}
