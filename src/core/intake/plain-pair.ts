import { percentDecode } from '../encoding/index.ts';

/** The decoded key and value of an escaped pair. */
export function plainPair(pair: string): [key: string, value: string] {
  const equals = pair.search(/=|$/);
  return [percentDecode(pair.slice(0, equals), true), percentDecode(pair.slice(equals + 1), true)];
}
