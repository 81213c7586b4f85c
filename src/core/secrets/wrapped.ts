import { anyPattern, rewrite, type MappedText, type Span } from '../text/index.ts';
import { isWorded } from './looks.ts';
import { looksGenerated } from './generated.ts';

// A mail or a terminal breaks a long link anywhere. The next line of a list or a letter is no part of it.

/** One line break with the next line's quoting, or other white space. */
const GAP = /([ \t]*\r?\n[> \t]*|\s+)/g;
const LINK = /:\/\/|\w\.[a-z]{2,24}\/|[?&][\w.[\]%-]{1,64}=/i;
const CLOSED = /["'<>)\]`,;\\]$/;
/** It stops before a value or within a name: `?token=`, `?to`. */
const OPEN = /[?&#][\w.[\]%-]*=?$/;
const IN_PASSWORD = /:\/\/[^/:@]*:(?!\d+$)[^/@]*$/;
const STARTS_ITS_OWN = anyPattern([
  /^[^\w%&?#/=+.~-]|^\W+$|^--?[a-z]+(?:-[a-z]+)*$/, // a bracket, a bullet or an option
  /^[^?&]*:\/\/|^[A-Za-z][\w+.-]*:/, // a link, a header or a label
  /^(?:[\w.+-]+@)?(?:[a-z\d-]+\.)+[a-z]{2,24}(?![\w-])/, // a host or an e-mail address
  /^\d{1,3}[.)]$|^\d{1,4}([-/.:])\d\d?\1\d|^HTTP\/\d/, // a list's number, a date or a time, a request's version
]);
/** `k7q`, `7qf2`, `7Np` */
const DIGITS_AMONG_LETTERS = /[a-z]\d+[a-z]|\d[a-z]+\d|\d[A-Z][a-z]/i;
/** Only so much of a run is judged. */
const JUDGED_LENGTH = 200;

/** Whether `run` is the rest of `link`. `isAlone` says that nothing follows it on its line. */
function continues(link: string, gap: string, run: string, isAlone: boolean): boolean {
  const isBreak = gap.includes('\n');
  if (!run || CLOSED.test(link) || (!isBreak && (gap !== ' ' || run.startsWith('-')))) return false;
  if (IN_PASSWORD.test(link) && /^[^/:]*@/.test(run)) return true;
  if (STARTS_ITS_OWN.test(run) || (link.includes('?') && /^\/[a-z-]+(?:[/?]|$)/.test(run))) return false;
  if (isBreak && OPEN.test(link)) return true;
  // `PORT=80` is the next setting.
  if (/^[a-z_]+=[^=]/i.test(run)) return OPEN.test(link);
  if (/[?&][\w.[\]%-]+=/.test(run) || looksGenerated(run)) return true;
  // A short rest is told from a word by its spelling: `Qrs` and `7Np`, but not `Thanks`. `200` or `FYI` may follow a link.
  const rest = /^[\w%/=+.~-]*/.exec(run)![0];
  if (isWorded(rest) || /^[a-z]*[^\0-\x7f]/i.test(run)) return false;
  return (isAlone && isBreak) || DIGITS_AMONG_LETTERS.test(rest) || (isAlone && /[a-z]/.test(rest));
}

/** The text with its broken links made whole, if it has any. */
export function joinWrapped(text: string): MappedText | undefined {
  if (!/\s/.test(text)) return undefined;
  // Runs and gaps in turn.
  const parts = text.split(GAP);
  const isQuotedPrintable = text.includes('=3D');
  const seams = new Set<number>();
  let link = '';
  for (let index = 1; index < parts.length; index += 2) {
    const [before, gap, run, next] = [parts[index - 1]!, parts[index]!, parts[index + 1]!, parts[index + 2]];
    link = seams.has(index - 2) || LINK.test(before) ? (link + before).slice(-JUDGED_LENGTH) : '';
    const isSoftBreak = isQuotedPrintable && link.endsWith('=');
    const isAlone = next === undefined || next.includes('\n');
    if (link && !isSoftBreak && continues(link, gap, run.slice(0, JUDGED_LENGTH), isAlone)) seams.add(index);
    else link = '';
  }
  let index = -1;
  return seams.size > 0 ? rewrite(text, GAP, (gap) => (seams.has((index += 2)) ? '' : gap)) : undefined;
}

/** A word at the start of the next line, and whether the line, a sentence or a bracket ends with it or a link goes on. */
const NEXT_WORD = /[ \t]*\r?\n[> \t]*([A-Za-z][\w%+~-]*)(?:(?=(\.?[ \t]*(?:[\r\n]|$)|[&#>)\]"/]))|(?=[ ,]|\. ))/y;
/** Mail programs and terminals break a line at about this width. */
const FULL_LINE = /\n.{70,80}$/;
const LONGEST_LINE = 2000;
/** A key of this length has shown which characters it is made of. */
const NARROW_KEYS: [key: RegExp, rest: RegExp][] = [
  [/^[\da-f-]{16,}$/, /^[\da-f-]+$/],
  [/^[\da-z-]{16,}$/, /^[\da-z-]+$/],
  [/=$/, /^$/],
];

/**
 * Where a secret in a link ends, if a line break follows it. Its rest may be spelled like a word, so a word counts when it
 * stands alone on the next line or follows a full one: `?password=correcthorse⏎battery`, but not `…⏎Thanks, Kim`.
 */
export function endWithRest(text: string, { start, end }: Span): number {
  NEXT_WORD.lastIndex = end;
  const [whole, word, ending] = NEXT_WORD.exec(text) ?? [];
  if (!word) return end;
  const line = `\n${text.slice(Math.max(0, end - LONGEST_LINE), end)}`;
  const secret = text.slice(start, end);
  const isRest =
    (ending !== undefined || FULL_LINE.test(line)) &&
    LINK.test(line.split(/\s/).at(-1)!) &&
    NARROW_KEYS.every(([key, rest]) => !key.test(secret) || rest.test(word));
  return isRest ? end + whole!.length : end;
}
