import { withoutAccents } from './accents.ts';

/** One pattern that matches wherever any of these does. Their own flags are dropped. */
export function anyPattern(patterns: readonly RegExp[], flags?: string): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

/** `anyPattern`, for text that has been through `withoutAccents`. The words may be written with theirs. */
export function anyWord(patterns: readonly RegExp[]): RegExp {
  return new RegExp(withoutAccents(anyPattern(patterns).source));
}
