import { plainPair } from './plain-pair.ts';
import type { Reading } from './read.ts';

// Writes what `properties.ts` reads.

export const spellValue = (value: string): string => (/[;{}]/.test(value) ? `{${value.replaceAll('}', '}}')}}` : value);

export function spellProperty(pair: string): string {
  const [key, value] = plainPair(pair);
  return `;${key}=${spellValue(value)}`;
}

/** Such a driver cannot read a query. */
function toProperties(url: string): string {
  return url.replace(/\?(.*)/s, (_, query: string) => query.split('&').filter(Boolean).map(spellProperty).join(''));
}

/** A changed copy of a reading's URL as it must be written to work, without the text that was typed around it. */
export function standAlone({ notes }: Reading, url: string): string {
  return notes.some(({ variant }) => variant === 'properties') ? toProperties(url) : url;
}
