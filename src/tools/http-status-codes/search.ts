import { asciiDigits, withoutAccents } from '../../core/text/index.ts';
import type { Messages } from '../../i18n/format.ts';

const FULL_CODE = /^\d{3}$/;
const RANGE = /^\s*(\d{3}) ?[-–~〜] ?(\d{3})\s*$/;
const START_OF_CODE = /^[1-5](?:\d?x?|xx)$/;

/** Folds away case, accents and apostrophes. */
const fold = (text: string): string => withoutAccents(asciiDigits(text).replace(/['’]/g, ''), 'NFKD').toLowerCase();

/** What each class is called, by its digit. */
export type ClassNames = Record<string, string[]>;

export function classNamesIn(messages: Messages): ClassNames {
  const namesOf = (digit: string): string[] =>
    `${messages[`class.${digit}`]}, ${messages[`class.${digit}.names`]}`.split(', ');
  return Object.fromEntries([...'12345'].map((digit) => [digit, namesOf(digit)]));
}

const termsOf = (text: string): string[] => [...new Set(fold(text).match(/\d[\dx]*|\p{L}+/gu))];

/**
 * Tests a code and the text about it. Whole codes decide alone, so that a pasted status line finds its code. So does
 * the name of a class, even `400s`: `server errors` finds no 4xx code that speaks of a server.
 */
export function matcher(query: string, classNames: ClassNames): (code: string, text: string) => boolean {
  const [, from, to] = RANGE.exec(fold(query)) ?? [];
  if (from) return (code) => code >= from && code <= to!;
  const terms = termsOf(query);
  const starts = terms.filter((term) => START_OF_CODE.test(term)).map((term) => term.replaceAll('x', ''));
  const words = terms.filter((term) => !START_OF_CODE.test(term) && term !== 'http');
  const phrase = words.join(' ');
  const named = Object.keys(classNames).find((digit) =>
    classNames[digit]!.some((name) => termsOf(name).join(' ') === phrase),
  );
  const codes = terms.filter((term) => FULL_CODE.test(term));
  if (codes.length > 0 && !named) return (code) => codes.includes(code);
  return (code, text) => {
    if (starts.length > 0 && !starts.some((start) => code.startsWith(start))) return false;
    if (named) return code.startsWith(named);
    const folded = fold(`${text} ${classNames[code[0]!]}`);
    return words.every((word) => folded.includes(word));
  };
}
