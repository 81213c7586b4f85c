import { KEY } from './last-value.ts';
import { isInnerLink } from './starts.ts';

// The marks of a sentence around a link: which of them end it, and which of its last characters are not its own.

const LOOK_BACK = 300;
const OPENING = '([{<（［「『【〈《〔';
const CLOSING = ')]}>）］」』】〉》〕';
const QUOTES = '"`“”„«»';
const APOSTROPHES = "'‘’‚‹›";
const EMPHASIS = '*_~';
/** Only in pairs, as in `==marked==` and `++inserted++`. */
const DOUBLED_EMPHASIS = '=+';
const MARK = new RegExp(
  String.raw`[\s\0-\x1f|${(OPENING + CLOSING).replace(/[[\]]/g, '\\$&')}${QUOTES}${APOSTROPHES}]|https?://|(?<=[,;|])www\.|(?<=[。、，])(?:[\w-]{1,63}\.){1,8}[a-z]|-->`,
  'gi',
);
/** `</a>`, `<br>`, `[/url]`. After an equals sign, `<name>` is a value still to be filled in. */
const TAG = /(?<!=)<[a-z/!]|\[\//iy;
const MORE_PARAMETERS = new RegExp(String.raw`[^\s|>\]]{0,200}&${KEY}=`, 'y');
/** Sentence punctuation of any script, quotes, and the invisible marks that chat apps put around a link. */
const FINAL_MARK = new RegExp(`[\\p{Term}…${QUOTES}${APOSTROPHES}\\p{Bidi_C}\\u200b\\\\]`, 'u');

export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export const textBefore = (text: string, start: number): string => text.slice(Math.max(0, start - LOOK_BACK), start);

function closes(mark: string, before: string, text: string, at: number): boolean {
  if (QUOTES.includes(mark)) return [...QUOTES].some((quote) => before.includes(quote));
  // Elsewhere in the sentence, or before a letter, it is more likely an apostrophe.
  if (APOSTROPHES.includes(mark))
    return APOSTROPHES.includes(before.at(-1) ?? ' ') && !/\p{L}/u.test(text[at + 1] ?? '');
  // Slack writes `<link|label>`, and wikis `[[link|label]]`.
  if (mark === '|') return /(?:<|\[|\| ?\w+ ?= ?)$/.test(before) && !matchAt(MORE_PARAMETERS, text, at + 1);
  return CLOSING.includes(mark) && before.includes(OPENING[CLOSING.indexOf(mark)]!);
}

/** The first space, further link or closing of a mark that was opened before the link, from `from` on. */
export function runEnd(text: string, start: number, from: number): number {
  let depth = 0;
  for (let at = from, match; (match = matchAt(MARK, text, at)); at = match.index + match[0].length) {
    const { 0: mark, index } = match;
    if (mark <= ' ' || mark.trim() === '' || mark === '-->') return index;
    if (mark.length > 1) {
      if (!isInnerLink(text, index)) return index;
    } else if (OPENING.includes(mark)) {
      if (matchAt(TAG, text, index)) return index;
      depth += 1;
    } else if (depth > 0 && CLOSING.includes(mark)) depth -= 1;
    else if (closes(mark, textBefore(text, start), text, index)) return index;
  }
  return text.length;
}

/** How many of a mark of emphasis are open, as two are after `a **bold`. */
function openEmphasis(before: string, mark: string): number {
  let open = 0;
  for (const { 0: run, index } of before.matchAll(new RegExp(`[${mark}]+`, 'g'))) {
    if (DOUBLED_EMPHASIS.includes(mark) && run.length !== 2) continue;
    const [left, right] = [before[index - 1] ?? ' ', before[index + run.length] ?? 'x'];
    if (/[\s([*_~>"]/.test(left) && /\S/.test(right)) open += run.length;
    else if (/\S/.test(left) && !/[\p{L}\p{N}]/u.test(right)) open = Math.max(0, open - run.length);
  }
  return open;
}

const count = (text: string, mark: string): number => text.split(mark).length - 1;

/** Leaves out the punctuation, emphasis and unpartnered brackets at the end of a run. */
export function withoutFinalMarks(text: string, start: number, runsTo: number): number {
  const spare = new Map<string, number>();
  function spareOf(mark: string): number {
    if ((EMPHASIS + DOUBLED_EMPHASIS).includes(mark)) return openEmphasis(textBefore(text, start), mark);
    const [run, bracket] = [text.slice(start, runsTo), CLOSING.indexOf(mark)];
    if (bracket >= 0) return count(run, mark) - count(run, OPENING[bracket]!);
    return FINAL_MARK.test(mark) || OPENING.includes(mark) || mark === '|' ? Infinity : 0;
  }
  let end = runsTo;
  for (; end > start && !/[a-z\d/]/i.test(text[end - 1]!) && !text.endsWith('&amp;', end); end -= 1) {
    const mark = text[end - 1]!;
    const left = spare.get(mark) ?? spareOf(mark);
    if (left <= 0) break;
    spare.set(mark, left - 1);
  }
  return end;
}
