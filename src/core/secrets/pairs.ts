import { percentDecode } from '../encoding/index.ts';
import { secretByName } from './names.ts';
import { WORTH_A_LOOK } from './signs.ts';
import type { Match } from './types.ts';

// Values that follow their name, in a query, a connection string, JSON, XML or a header.

const NAME = String.raw`[\p{L}\w.$[\]-]{2,64}`;
const NAMED = new RegExp(
  [
    String.raw`(?<![\p{L}\w.$[\]%-])(?<pair>${NAME})(?: = ?|=(?: (?=["']))?)`,
    String.raw`"name":\s{0,9}"(?<listed>${NAME})",\s{0,40}"value":\s{0,9}`,
    String.raw`(?<=["'{, +])(?<member>${NAME})(?:["'][ +]?(?::|=>|=(?= ?["']))[ +]{0,9}|:[ +]?(?=["']))`,
    String.raw`(?<=(?:^|\n)[<> \t-]{0,20}|["'])(?<header>${NAME})[:：][ \t]*(?!\/\/)`,
    // Looking back leaves the tag's attributes to be searched too.
    String.raw`>(?<=<(?:\w{1,20}:)?(?<element>${NAME})(?: [^<>]{0,200})?>)`,
  ].join('|'),
  'gu',
);

/** `__;!!` is where Proofpoint's own fields start. */
const NEXT_PAIR = String.raw`[&;~ ](?:amp;)?[\w.[\]%-]{1,64}=|__;[\w-]{0,200}!!|\\u0026|[\r\n\t]|$`;
const TOKEN_END = new RegExp(String.raw`${NEXT_PAIR}|[&#?"'\x60<>\\]|[.,;)\]]*(?<!Bearer|Basic)(?:\s|$)`, 'g');
/** People put anything into a password, and seldom escape it. */
const PASSWORD_END = new RegExp(
  String.raw`${NEXT_PAIR}|&(?=\s|$)|["'\x60)>\]]|<\/| (?![^\r\n"<>]{0,60}[&,](?:amp;)?\w+=)`,
  'g',
);
/** Where semicolons part the settings, as in `User Id=sa;Password=Tiger Lily;`, names and values may hold spaces. */
const NEXT_SETTING = String.raw`; ?[A-Za-z][\w ]{0,40}=`;
const SETTING_BEFORE = /; ?[\w.-]+ ?= ?$/;
const SETTING_AFTER = new RegExp(String.raw`^[^;&\r\n]{0,60}${NEXT_SETTING}|^[\p{L}\p{N} ]{0,60};(?!\S)`, 'u');
const SETTING_END = new RegExp(
  String.raw`${NEXT_SETTING}|;(?=[\s"'<]|$)|&(?:amp;)?[\w.[\]%-]{1,64}=|\\u0026|["'\x60)>\]]|<\/|[\r\n\t]|$`,
  'g',
);
const OPENERS: Record<string, string> = { ')': '(', '>': '<', ']': '[' };
const CLOSINGS: Record<string, RegExp> = {
  '"': /(?<!\\)"|[\r\n]|$/g,
  "'": /(?<!\\)'|[\r\n]|$/g,
  '{': /\}|$/g,
  '[': /\]|$/g,
};
/** A value is judged by its beginning, which keeps a run of names linear. */
const JUDGED_LENGTH = 200;
const LOOK_BACK = 1000;

function endAt(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)!.index;
}

/** A quote or a bracket ends a password only if it closes something, and a space only in a sentence. */
function passwordEnd(text: string, start: number, isOneValue: boolean): number {
  const before = text.slice(Math.max(0, start - LOOK_BACK), start);
  const isSetting =
    SETTING_BEFORE.test(before.slice(-70)) || SETTING_AFTER.test(text.slice(start, start + JUDGED_LENGTH));
  const ends = isSetting ? SETTING_END : PASSWORD_END;
  ends.lastIndex = start;
  for (;;) {
    const { 0: mark, index } = ends.exec(text)!;
    if (mark === ' ' ? !isOneValue : !/^["'`)>\]]$/.test(mark) || before.includes(OPENERS[mark] ?? mark)) return index;
  }
}

/** `isOneValue` says that the text is a single link or value, whose spaces are its own. */
export function* matchPairs(text: string, isOneValue: boolean): Generator<Match> {
  if (!WORTH_A_LOOK.test(text)) return;
  const names = new RegExp(NAMED);
  for (let found; (found = names.exec(text));) {
    const { pair, listed, member, header, element } = found.groups!;
    const name = (pair ?? listed ?? member ?? header ?? element)!;
    if (!WORTH_A_LOOK.test(name)) continue;
    const opener = element ? '' : text[names.lastIndex]!;
    const isQuoted = opener === '"' || opener === "'";
    const start = names.lastIndex + Number(isQuoted);
    const isLiteral = !isQuoted && Boolean(member ?? listed);

    function endIn(within: string, from: number, isPassword: boolean): number {
      if (isQuoted) return endAt(CLOSINGS[opener]!, within, from);
      if (element) return endAt(/<(?!!)|$/g, within, from);
      if (header) return endAt(CLOSINGS[text[found!.index - 1]!] ?? /[\r\n]|$/g, within, from);
      if (opener === '[' ? isLiteral : opener === '{')
        return Math.min(within.length, endAt(CLOSINGS[opener]!, within, from) + 1);
      if (isLiteral) return endAt(/[\s,}\]]|$/g, within, from);
      return isPassword ? passwordEnd(within, from, isOneValue) : endAt(TOKEN_END, within, from);
    }

    const beginning = text.slice(start, start + JUDGED_LENGTH);
    const isPassword = secretByName(name, 'password') === 'password';
    const kind = secretByName(name, percentDecode(beginning.slice(0, endIn(beginning, 0, isPassword)), true).trim());
    // An object's members have names of their own.
    if (!kind || (isLiteral && opener === '{')) continue;
    names.lastIndex = endIn(text, start, isPassword);
    if (names.lastIndex > start) yield { kind, name, start, end: names.lastIndex, needsQuotes: isLiteral };
  }
}
