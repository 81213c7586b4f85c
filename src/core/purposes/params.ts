import { decodedValue, plusIsSpace, valueSpan, type Param, type ParsedUrl } from '../url/index.ts';
import type { Span } from '../text/index.ts';

/** Looks parameters up by their names, in any letter case. One without a value counts as absent, as in OAuth. */
export interface Params {
  all(name: string): Param[];
  /** The decoded values. */
  values(name: string): string[];
  /** The first of them, or the empty string. */
  get(name: string): string;
  /** Where that one was typed. */
  span(name: string): Span | undefined;
  /** `get`, for the first of a glossary's names that the link has. */
  getAny(names: string): string | undefined;
}

export function lookUp(url: ParsedUrl, params: readonly Param[]): Params {
  const byName = Map.groupBy(
    params.filter(({ keyEnd, end }) => keyEnd + 1 < end),
    ({ name }) => name,
  );
  const all = (name: string): Param[] => byName.get(name.toLowerCase()) ?? [];
  const values = (name: string): string[] => all(name).map((param) => decodedValue(url.input, param, plusIsSpace(url)));
  const get = (name: string): string => values(name)[0] ?? '';
  return {
    all,
    values,
    get,
    span: (name) => all(name).map(valueSpan)[0],
    getAny: (names) => names.split(' ').map(get).find(Boolean),
  };
}
