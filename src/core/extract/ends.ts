import { ENDS_IN_WORDS } from '../url/index.ts';
import {
  FILE_ENDING,
  firstDoubtIn,
  isCampaignTag,
  KEY,
  lastValue,
  PARTICLE,
  sentenceStartIn,
  type ValueKind,
} from './last-value.ts';
import { matchAt, runEnd, textBefore, withoutFinalMarks } from './marks.ts';
import { nextLinkStart } from './starts.ts';
import type { LineRest } from './types.ts';

// Where a link in running text ends. The rules are in docs/link-cleaner.md.

/** The likeliest end, and the other places where the link may end. All are positions in the text. */
export interface End {
  end: number;
  doubts: number[];
  isOpenLine?: boolean;
}

export interface Surroundings {
  lineRest?: LineRest;
  /** Not even a line without spaces is all link. */
  isSentence?: boolean;
  /** Final punctuation then belongs to the link. */
  isList: boolean;
  /** A comma, semicolon or bar in a line's last value may then start another cell. */
  mayBeRows: boolean;
}

/** Only an indent, a bullet, a number or the cells before it. */
const LINE_START = /(?:(?:^|[\r\n])[\ufeff >]*(?:(?:[-*•]|\d{1,6}[.)]) +)?|[\t|] *|\S[,;])$/;
/** `Lamp: ` */
const LABEL = /(?:^|[\r\n])(?:\S+ ){0,4}\S+(?: ?:|：| [-–]) ?$/;
const REST_OF_LINE = /[^\r\n\t]{0,200}(?![^\r\n\t])/y;
const MAX_WORDS = 8;
/** Words, then what shows that a link may go on after them: a parameter, a fragment, or a file's ending. */
const WORDS_THEN_MORE = new RegExp(
  String.raw` [^\r\n\t"<>]{0,120}?(?:(&${KEY}=)|(?<! )(?:(#)(?=[a-z/])|(\?${KEY}=|${FILE_ENDING}(?=[\r\n]|$))))`,
  'y',
);
const CLICK_ID = /clid=[\w%.=~+/:?@!$*-]{1,300}(?=[^\w%.=~+/:?@!$*&#-])/i;
/** Japanese and Chinese need no space after their punctuation. */
const FULL_STOP = /[。｡]/;
/** `utm_source=x…and`, `utm_source=x、次`. A campaign's name may hold these itself. */
const PAUSE = /(?<=[a-zA-Z\d])(?:[—…]|\.{3})|[、､，！？；：](?!_)/;
/** An emoji, a dash, a footnote or another script straight after ASCII. */
const TEXT_IS_LIKELIER =
  /(?<=[a-zA-Z\d])(?:[\p{ExtPict}\p{No}（「【]|--|\.\.|\[\^?\d+\]|[^\P{L}\p{sc=Latn}])|^\p{ExtPict}/uy;
/** What is cut off is read again, so a limit keeps the time linear. */
const LONGEST_CUT = 2000;
const GOES_ON = new RegExp(
  [
    // A formula or program adds to the string, at once or with a later one that starts as a parameter.
    String.raw`["']{1,2} ?(?:[+~]|&(?!#?\w+;)|\. ?[$"']|\|\|| ?\| ?append|[,;] ?["']{1,2}[&#])|["'\x60][\s\\]{1,80}\+`,
    String.raw`["'\x60](?:(?!://)[^]){0,120}?["'\x60]&${KEY}=`,
    // Something else supplies the last value.
    String.raw`(?<=[?&;]${KEY}=)\S`,
    // ISO-2022-JP shifts to other letters.
    String.raw`\x1b\$`,
    // The next line goes on with it.
    String.raw`\r?\n[> ]{0,200}(?!\S*://|www\.|(?:[\w-]+\.)+[a-z]+[/?])(?:\S{0,200}&${KEY}=|(?<=[&?]\r?\n[> ]{0,200})\S)`,
  ].join('|'),
  'iy',
);
/** Mail programs cut lines of about this width, even inside a link. */
const WRAPPED = /(?<=(?:^|\n).{70,80})\r?\n[> ]*[\w%.+=-]+(?:\r?\n|$)/y;

/** `<…?utm_campaign=Brand|DE>` is a name in a mail, and a link with its label in Slack. */
const BAR_IN_NAME = /(?<=<[^<>]{0,2000}_(?:campaign|term|content)=[^&<>]{0,200})\|/y;

export const mayGoOn = (text: string, end: number): boolean => matchAt(GOES_ON, text, end) !== null;

/** In a path, `Catalog.pdf?` is the rest of a file's name and no host. */
const FILE_THEN_QUERY = new RegExp(String.raw`${FILE_ENDING}\?$`, 'i');
function startsLink(words: string): boolean {
  const start = nextLinkStart(words)?.[0];
  return start !== undefined && !FILE_THEN_QUERY.test(start);
}

/** Carries a link on over spaces, as in `utm_campaign=Spring Sale&id=7`. */
function overSpaces(text: string, start: number, from: number, startsLine: boolean): End {
  const doubts: number[] = [];
  let end = runEnd(text, start, from);
  for (let piece = start, more; (more = matchAt(WORDS_THEN_MORE, text, end)); end = runEnd(text, start, piece + 1)) {
    const [words, parameter, fragment, restOfPath] = more;
    const { kind } = lastValue(text.slice(piece, end));
    const endsSentence = kind !== 'name' && /[.,;:!?] /.test(text[end - 1] + words);
    const fits = restOfPath ? kind === 'path' && startsLine : fragment ? kind === 'name' : kind !== 'path';
    if (!fits || endsSentence || kind === 'id' || startsLink(words)) break;
    const isSure = /[?&;]utm_/.test(words) || (kind === 'name' && (parameter !== undefined || startsLine));
    if (!isSure) doubts.push(end);
    if (!isSure && isCampaignTag(kind)) break;
    piece = end + words.length - (parameter ?? fragment ?? restOfPath)!.length;
  }
  return { end, doubts };
}

/** How much of a last value is surely, or most likely, the link's. */
function valueLength(value: string, kind: ValueKind): number {
  const stops = kind === 'name' ? [FULL_STOP] : [FULL_STOP, PARTICLE, PAUSE];
  const length = Math.min(value.length, ...stops.map((stop) => value.search(stop)).filter((index) => index >= 0));
  return value.length - length > LONGEST_CUT ? value.length : length;
}

function inSentence(text: string, start: number, { end: runsTo, doubts }: End): End {
  const id = CLICK_ID.exec(text.slice(start, Math.min(runsTo, start + LONGEST_CUT)));
  let end = withoutFinalMarks(text, start, id ? start + id.index + id[0].length : runsTo);
  const { start: offset, kind } = lastValue(text.slice(start, end));
  const from = start + offset;
  end = withoutFinalMarks(text, start, from + valueLength(text.slice(from, end), kind));
  // In a name's `R&D` and a command's `x&&ls`, the `&` is less likely to start a parameter without a value.
  const isOneValue = kind === 'name' || text.slice(from, end).includes('&&');
  const own = isOneValue ? from : Math.max(from, start + text.slice(start, end).lastIndexOf('&') + 1);
  const value = text.slice(own, end);
  const opener = text[start - 1] === '~' ? value.indexOf('~') : -1;
  const doubt = opener < 0 ? firstDoubtIn(value) : opener;
  if (doubt < 0) return { end, doubts };
  const isText = !isCampaignTag(kind) && value.length < LONGEST_CUT && matchAt(TEXT_IS_LIKELIER, value, doubt);
  return { end: isText ? own + doubt : end, doubts: [...doubts, own + doubt] };
}

/** A link with a line to itself is all of that line, unless its last value shows a sentence or further cells. */
function onOwnLine(text: string, start: number, run: End, { isList, mayBeRows }: Surroundings): End {
  const isSeparator = /[,;|]/.test(text[run.end - 1]!);
  const end = isList && !isSeparator ? run.end : withoutFinalMarks(text, start, run.end);
  const { start: offset, kind } = lastValue(text.slice(start, end));
  if (kind === 'path' && isList) return { ...run, end };
  const sign = sentenceStartIn(text.slice(start + offset, run.end), kind, mayBeRows);
  if (sign < 0) return CLICK_ID.test(text.slice(start, end)) ? inSentence(text, start, run) : { ...run, end };
  if (kind !== 'name' && kind !== 'other') return inSentence(text, start, run);
  return { end, doubts: [...run.doubts, Math.min(start + offset + sign, end)] };
}

/** `utm_campaign=Spring Sale` or `q=red lamp`, or a link and its label. */
function mayBeRestOfValue(link: string, rest: string): boolean {
  const { kind } = lastValue(link);
  const words = rest.match(/[\p{L}\p{N}]+/gu)?.length ?? 0;
  const follows = kind === 'name' ? /^[.,:!?]? +\S/ : /^ +\S/;
  return (isCampaignTag(kind) || ENDS_IN_WORDS.test(link)) && follows.test(rest) && words <= MAX_WORDS;
}

/** `text` has its placeholders masked, and `from` is where the link's scheme or host ends. */
export function findEnd(text: string, start: number, from: number, around: Surroundings): End {
  const before = textBefore(text, start);
  const startsLine = LINE_START.test(before);
  const run = overSpaces(text, start, from, startsLine);
  const isLabelled = (): boolean =>
    text[run.end] === ' ' && lastValue(text.slice(start, run.end)).kind === 'name' && LABEL.test(before.slice(-80));
  const rest =
    startsLine || isLabelled() ? matchAt(REST_OF_LINE, text, run.end)?.[0].replace(/ \|$/, '').trimEnd() : undefined;
  const found = rest === '' && !around.isSentence ? onOwnLine(text, start, run, around) : inSentence(text, start, run);
  const { end, doubts } = found;
  if (mayGoOn(text, end) || matchAt(WRAPPED, text, end) || (text[end] === '|' && matchAt(BAR_IN_NAME, text, end)))
    return { end, doubts: [...doubts, end] };
  if (rest === undefined || nextLinkStart(rest)) return found;

  const lineEnd = run.end + rest.length;
  if (mayBeRestOfValue(text.slice(start, end), text.slice(end, lineEnd))) doubts.push(end);
  if (doubts.length === 0) return found;
  if (around.lineRest === 'link') return { end: lineEnd, doubts: [], isOpenLine: true };
  // A label follows a space, where there is one.
  if (around.lineRest === 'label') return { end: rest ? end : doubts[0]!, doubts: [], isOpenLine: true };
  return { end, doubts, isOpenLine: true };
}
