import type { AnyFinding, AnyRefusal, Values } from '../core/finding.ts';

/** Text with `{name}` placeholders and `code` in backticks, or one such text for each plural category. */
export type Message = string | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Messages = Record<string, Message>;

export const PLACEHOLDER = /\{(\w+)(:date)?\}/g;

/** A value in a sentence is a reminder of what was typed, not a second copy of it. */
const MAX_VALUE_LENGTH = 200;

/** The digits of URLs, in every locale. So a small whole number needs no formatting. */
export const DIGITS = { numberingSystem: 'latn' };

export interface Translator<Key extends string = string> {
  (key: Key, values?: Values): string;
  /** The message cut at its backticks: every second piece is code. Values cannot add pieces. */
  pieces(key: Key, values?: Values): string[];
  refusal(refusal: AnyRefusal): string;
  number(value: number | bigint): string;
  date(epochMilliseconds: number): string;
}

export function createTranslator<Key extends string = string>(
  locale: string,
  messages: Messages,
  later?: () => Messages | undefined,
): Translator<Key> {
  // Made on first use, since loading their locale data takes a tenth of a cold start.
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  let dates: Intl.DateTimeFormat | undefined;

  const number = (value: number | bigint): string =>
    Number.isInteger(Number(value)) && Math.abs(Number(value)) < 1000
      ? String(value)
      : (numbers ??= new Intl.NumberFormat(locale, DIGITS)).format(value);
  const date = (time: number): string =>
    (dates ??= new Intl.DateTimeFormat(locale, {
      ...DIGITS,
      dateStyle: 'medium',
      timeStyle: 'long',
      timeZone: 'UTC',
    })).format(time);

  function template(key: string, values: Values): string {
    const message = messages[key] ?? later?.()?.[key];
    if (message === undefined) throw new Error(`No ${locale} message "${key}"`);
    if (typeof message === 'string') return message;
    return message[(plurals ??= new Intl.PluralRules(locale)).select(Number(values.count))]!;
  }

  function filled(text: string, key: string, values: Values): string {
    if (!text.includes('{')) return text;
    return text.replace(PLACEHOLDER, (_, name: string, asDate?: string) => {
      const value = values[name];
      if (value === undefined) throw new Error(`No value for {${name}} in "${key}"`);
      if (typeof value === 'number') return asDate ? date(value) : number(value);
      return value.length > MAX_VALUE_LENGTH ? `${value.slice(0, MAX_VALUE_LENGTH)}…` : value;
    });
  }

  const pieces = (key: string, values: Values = {}): string[] =>
    template(key, values)
      .split('`')
      .map((piece) => filled(piece, key, values));
  const text = (key: string, values: Values = {}): string =>
    filled(template(key, values).replaceAll('`', ''), key, values);
  const refusal = (refused: AnyRefusal): string => text(refusalKey(refused), refused.values);
  return Object.assign(text, { pieces, refusal, number, date });
}

export function findingKey({ code, variant }: AnyFinding): string {
  return variant ? `finding.${code}.${variant}` : `finding.${code}`;
}

export function refusalKey({ code }: AnyRefusal): string {
  return `error.${code}`;
}
