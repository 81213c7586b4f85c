import { percentDecode } from '../encoding/index.ts';
import { shifted, spanOf } from '../text/index.ts';
import { isWorded, looksRandom } from './looks.ts';
import { secretByName } from './names.ts';
import { isBareCode, isKey, isShortCode, isWholeKey, PAGE_NAME } from './place-values.ts';
import { namesCode, namesKeyed, namesPurpose, namesReceipt, namesSignIn } from './place-words.ts';
import { isPlaceholder } from './placeholder.ts';
import { ACCOUNT, AFTER_API, FRAGMENT_KEY } from './signs.ts';
import type { Match } from './types.ts';

// Secrets that are known by where they stand in a link.

/** As in `/reset/<user>/<token>` and `/hooks/catch/<id>/<key>`. */
const MAX_SEGMENTS_BETWEEN = 3;
const CALLBACK = /(?:callback|\/cb|\/oauth2?|\/signin-\w+)\/?[?#]|[?&#](?:amp;)?state=/i;
/** As in `hook.eu1.make.com`. A longer word may be anybody's name. */
const PURPOSE_HOST = /^\/\/(?:(?:web)?hooks?|invites?|verify|reset|activate|confirm|unsub\w*)\./i;
/** A repository and its files may be called anything, and a commit's id looks like a key. */
const IN_REPOSITORY =
  /(?<=^\/\/raw\.githubusercontent\.com)\/|\/(?:blob|tree|blame|commits?|compare|pull|issues(?=\/\d)|releases|actions\/runs)\/(?<=[^/](?:\/[^/]{1,100}){3}\/)|$/;
/** Some sites say in the query what a link does: `ucp.php?mode=activate`. */
const ACTION = /(?<=[?&;](?:mode|action|act|do|op|task|type|view|page|route)=)[^&#;]+/gi;

/** These hold generated values that anyone may see. */
const PUBLIC_NAME = /^utm_|clid$|client_id|challenge/i;
const PATH_AND_QUERY = /\/[^\s"'<>`\\]+/g;
const SEGMENT = /(?<=\/)[^/?#&;,()]+(?![^/?#&;,()])/g;
const PARAMETER = /(?<=[?&#;])([\p{L}\p{M}\w.[\]%-]{1,100})=([^&#]+)|(?<=[?#])([\w+=-]{16,})$/gu;

/** Letters with digits, a long number or a hump: `k7qf2`, `482913`, `kQf`. */
const NO_PLAIN_WORD = /^(?=.*\d)(?=.*\D).{5}|\d{6}|[a-z][A-Z]/;

/** The kind of secret that a segment is by following one such as `password` or `api-key`. */
function kindAfter(previous: string, segment: string): Match['kind'] | undefined {
  if (previous.split(/[-_]/).length > 2 || PAGE_NAME.test(segment) || namesPurpose(segment)) return undefined;
  const kind = secretByName(previous, percentDecode(segment));
  if (!kind || kind === 'password') return kind;
  // `/secret/garden` and `/token/bitcoin` are pages, and `/token/Base64Util` is a class.
  const isClass = /[a-z\d][A-Z]/.test(segment) && isWorded(segment);
  return !isClass && NO_PLAIN_WORD.test(segment) ? kind : undefined;
}

/** What the path has said by its end. */
interface Page {
  hasPurpose: boolean;
  isSignIn: boolean;
  isKeyed: boolean;
}

function* matchPath(path: string): Generator<Match, Page> {
  const host = /^\/\/[^/]*|/.exec(path)![0];
  let [earlier, previous] = ['', host];
  // How many segments have come since one with such a word.
  let sincePurpose = PURPOSE_HOST.test(host) ? 0 : Infinity;
  let sinceSignIn = Infinity;
  const repositoryStart = path.search(IN_REPOSITORY);
  const isKeyed = repositoryStart === path.length && path.split('/').some(namesKeyed);
  const api = AFTER_API.exec(path);
  // Spaces take the host's place, so that it is no segment and the others keep their positions.
  for (const match of path.slice(host.length).padStart(path.length).matchAll(SEGMENT)) {
    const segment = match[0].replace(/[.!:]$/, '');
    const span = { start: match.index, end: match.index + segment.length };
    const isInRepository = span.start > repositoryStart;
    if (isInRepository) sincePurpose = sinceSignIn = Infinity;
    const kind = previous === host || (isInRepository && !isKey(segment)) ? undefined : kindAfter(previous, segment);
    const isSecret =
      ((sincePurpose <= MAX_SEGMENTS_BETWEEN || sinceSignIn <= 1) && isKey(segment)) ||
      (!isInRepository && (isKeyed || (api && span.start === spanOf(api).end)) && isWholeKey(segment)) ||
      (sincePurpose === 0 && isBareCode(segment) && (/\D/.test(segment) || !namesReceipt(`${earlier}/${previous}`)));
    if (isSecret && !isPlaceholder(segment)) yield { kind: 'embedded', name: '', ...span };
    else if (kind) yield { kind, name: previous, ...span };
    sincePurpose = !isSecret && namesPurpose(segment) ? 0 : sincePurpose + 1;
    sinceSignIn = namesSignIn(segment) ? 0 : sinceSignIn + 1;
    [earlier, previous] = [previous, segment];
  }
  return { hasPurpose: sincePurpose <= MAX_SEGMENTS_BETWEEN, isSignIn: sinceSignIn <= MAX_SEGMENTS_BETWEEN, isKeyed };
}

function* matchQuery(link: string, queryStart: number, page: Page): Generator<Match> {
  const query = link.slice(queryStart);
  const actions = query.match(ACTION) ?? [];
  const hasPurpose = page.hasPurpose || actions.some(namesPurpose);
  const isSignIn = page.isSignIn || actions.some(namesSignIn);
  const [isCallback, hasAccount] = [CALLBACK.test(link), ACCOUNT.test(query)];

  function kindOf(name: string, value: string): Match['kind'] | undefined {
    if (PUBLIC_NAME.test(name) || isPlaceholder(value)) return undefined;
    if (name.toLowerCase() === 'clave' && (isSignIn || hasAccount)) return 'password';
    const isNamed = value.length > 4 && namesPurpose(name);
    const isSecret =
      ((hasPurpose || isNamed) && isKey(percentDecode(value))) ||
      (page.isKeyed && isWholeKey(value)) ||
      (isShortCode(value) && (isNamed || (hasPurpose && namesCode(name)))) ||
      // On a sign-in page, `t=1700000000` is a time.
      (isSignIn && namesCode(name) && (isKey(value) || (name.length > 1 && isShortCode(value)))) ||
      (hasAccount && name.length > 1 && /^\d{6,8}$/.test(value) && namesCode(name)) ||
      // In an OAuth callback a `code` counts even when it is short, unless it is in capitals as a coupon is.
      (isCallback && name === 'code' && value.length >= 6 && /[a-z]|^\d+$/.test(value));
    if (!isSecret || /^(?:https?:|\/)/.test(percentDecode(value.slice(0, 9)))) return undefined;
    return name ? 'code' : 'embedded';
  }

  for (const match of query.matchAll(PARAMETER)) {
    const { 1: name = '', 2: named, 3: bare } = match;
    // A sentence's own punctuation follows the last value.
    const value = (named ?? bare)!.replace(/[.,;!)\]]{1,3}$/, '');
    const start = spanOf(match, queryStart).end - (named ?? bare)!.length;
    const kind = kindOf(name, value);
    if (kind) yield { kind, name: percentDecode(name), start, end: start + value.length };
  }
}

function* matchLink(link: string): Generator<Match> {
  // A route in the fragment is a path.
  const queryStart = link.search(/\?|#(?!!?\/)|$/);
  const page = yield* matchPath(link.slice(0, queryStart));
  if (queryStart === link.length) return;
  yield* matchQuery(link, queryStart, page);
  const fragment = FRAGMENT_KEY.exec(link);
  const key = fragment?.[1] ?? '';
  if (/[A-Z]/.test(key) && /[a-z]/.test(key) && looksRandom(key) && isWholeKey(key)) {
    const { end } = spanOf(fragment!);
    yield { kind: 'embedded', name: '', start: end - key.length, end };
  }
}

export function* matchPlaces(text: string): Generator<Match> {
  for (const { 0: run, index } of text.matchAll(PATH_AND_QUERY)) {
    let start = index;
    // A link or a path in a parameter, or next in a list, has segments of its own.
    for (const link of run.split(/(?<=:)(?=\/\/)|(?<==)(?=\/[a-z])/)) {
      for (const match of matchLink(link)) yield shifted(match, start);
      start += link.length;
    }
  }
}
