/**
 * A `name` is a campaign tag that people write freely (`Spring Sale`, `Brand | DE`), a `tag` is any other campaign
 * tag, and an `id` is a click id, which holds only the characters of Base64.
 */
export type ValueKind = 'name' | 'tag' | 'id' | 'other' | 'path';

export const KEY = String.raw`(?:amp;)*[\w.%[\]-]{1,60}`;
export const FILE_ENDING = String.raw`\.(?:pdf|docx?|xlsx?|pptx?|csv|txt|png|jpe?g|html?)`;
/** A parameter, a fragment, or the `__;` after which Proofpoint puts its own fields. */
const PIECE_START = new RegExp(`[?&#](${KEY})=|#(?=[a-z/!]|:~:)|__;`, 'gi');
const NAME_KEY = /(?:^|;)(?:utm|mtm|pk|itm|matomo)_(?:campaign|term|content|keyword|kwd)$/i;
const TAG_KEY = /(?:^|;)(?:utm|mtm|pk|itm|matomo)_/i;

function kindOf(key = ''): ValueKind {
  if (TAG_KEY.test(key)) return NAME_KEY.test(key) ? 'name' : 'tag';
  return /clid$/i.test(key) ? 'id' : 'other';
}

export const isCampaignTag = (kind: ValueKind): boolean => kind === 'name' || kind === 'tag';

/** Only here can a link's end be in doubt, since a further parameter or a fragment shows that it goes on. */
export function lastValue(link: string): { start: number; kind: ValueKind } {
  let last: RegExpExecArray | undefined;
  PIECE_START.lastIndex = 0;
  for (let match; (match = PIECE_START.exec(link));) last = match;
  if (!last) return { start: link.lastIndexOf('/') + 1, kind: 'path' };
  return { start: last.index + last[0].length, kind: kindOf(last[1]) };
}

const PLAIN_CHARACTER = String.raw`\p{L}\p{Nd}\p{M}_\-.+%=/:@~$!?*`;
/** Each is a place where a value may have ended, and words begun without a space. */
const NOT_PLAIN = new RegExp(
  [
    // `red,shoes`, `Mother’s`, `x(PDF)`, `Nike®`, but not `(direct)` or `EPR-[news]`
    String.raw`(?!(?<![\p{L}\p{N}])[[(][\w-]*[\])]|(?<=(?<![\p{L}\p{N}])[[(][\w-]{0,60})[\])])[^${PLAIN_CHARACTER}]`,
    // `x--and`, `x...and`, `x**`, `x.Next`
    String.raw`--\p{L}+(?![\w-])|\.\.|\*(?:\*|$)|[.!?:](?=\p{Lu}\p{Ll}+$)`,
    // The next link in `x/https://…`, and an ending after a colon, as in Finnish `x:stä`
    String.raw`(?<=.)https?://|:\p{Ll}{1,4}$`,
    // `x에서`, and scripts that set no spaces between words
    String.raw`(?<=[a-zA-Z\d])[^\P{L}\p{sc=Latn}]|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}]`,
  ].join('|'),
  'u',
);

/** Where a value stops being plain, or -1. */
export const firstDoubtIn = (value: string): number => value.search(NOT_PLAIN);

/** `utm_source=xをご覧ください` */
export const PARTICLE = /(?<=[a-zA-Z\d=])(?:[をはがにでとへも]|から|より)|^を/;
/** `spring，这个很好` or `spring这个很好`, but not `2027年春` */
const SENTENCE_AFTER_NAME = /[。｡]|(?<=[a-zA-Z\d])[、，！？；：]|(?<=[a-z])\p{sc=Han}{3}/u;
/** Anything beyond ASCII and Latin letters, straight after ASCII. */
const TEXT_AFTER_VALUE = /[。｡]|(?<=[a-zA-Z\d])[^\0-\x7f\p{sc=Latn}\p{M}]/u;
/** `/p，谢谢`, but not `/wiki/桜、春` */
const SENTENCE_AFTER_PATH = /(?<=[a-zA-Z\d])[。｡、，！？；]/;

/** Where words begin in a last value that no space parts from them, or -1. */
export function sentenceStartIn(value: string, kind: ValueKind, mayBeRows = false): number {
  if (kind === 'path') return value.search(SENTENCE_AFTER_PATH);
  const signs = [kind === 'name' ? SENTENCE_AFTER_NAME : TEXT_AFTER_VALUE, PARTICLE];
  if (mayBeRows || kind === 'tag') signs.push(/[,;|](?=.)/);
  const starts = signs.map((sign) => value.search(sign)).filter((index) => index >= 0);
  return starts.length > 0 ? Math.min(...starts) : -1;
}
