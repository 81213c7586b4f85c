import { accepted } from '../finding.ts';
import { parseUrl, type ParsedUrl } from '../url/index.ts';
import type { FactName } from './message-keys.ts';
import type { Fact } from './types.ts';

/** In the order given. A number is a time; what is empty, or no time, is left out. */
export function listFacts(known: Partial<Record<FactName, string | number>>): Fact[] {
  return Object.entries(known).flatMap(([name, value]): Fact[] => {
    const label = `fact.${name as FactName}` as const;
    return !value ? [] : [typeof value === 'number' ? { label, time: value } : { label, text: value }];
  });
}

export const listed = (items: readonly string[]): string => [...new Set(items)].filter(Boolean).join(', ');

/** An address without the parts that may hold a secret: `https://kim:pw@a.example/b?key=1` is `https://a.example/b?…`. */
export function shownAddress(address: string): string {
  return address.replace(/^([^/?#]*\/\/)[^/?#\\]*@/, '$1').replace(/([?#;]).+/s, '$1…');
}

/** A host that is no domain or address gives none. */
export const addressesOf = (hosts: readonly string[]): ParsedUrl[] =>
  hosts.flatMap((host) => accepted(parseUrl(`https://${host}`)) ?? []);
