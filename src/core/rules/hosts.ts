import { MAX_HOST_LENGTH } from '../limits.ts';
import { once } from '../once.ts';
import { isWebScheme, type ParsedUrl } from '../url/index.ts';
import { COUNTRY_ENDINGS } from './endings.ts';

// A host pattern is `example.com` (also with `www.` or `m.`) or `*.example.com` (also with any subdomain).
// Either may end in `.*`, for the country endings of that name.

const NONE: readonly never[] = [];

function withEndings(name: string): string[] {
  if (!name.endsWith('.*')) return [name];
  const brand = name.split('.').at(-2)!;
  return COUNTRY_ENDINGS[brand]!.map((ending) => name.slice(0, -1) + ending);
}

/** Three characters from the last label but one (`exa` of `a.example.com`) as a number, which is cheap to look up. */
function sketchOf(host: string): number {
  const at = host.lastIndexOf('.', host.lastIndexOf('.', host.length - 2) - 1) + 1;
  return ((host.charCodeAt(at) & 31) << 10) | ((host.charCodeAt(at + 1) & 31) << 5) | (host.charCodeAt(at + 2) & 31);
}

/** What a name's entries apply to. */
interface Filed<Entry> {
  /** The name itself, also with `www.` or `m.`. */
  own: Entry[];
  /** Every host under it. */
  below: Entry[];
}

/** One of each form that a country ending has, which is all that a sketch sees of it. */
const SAMPLE_ENDINGS = ['de', 'co.uk', 'com.au'];

const sketchesOf = (pattern: string): number[] =>
  pattern.endsWith('.*')
    ? SAMPLE_ENDINGS.map((ending) => sketchOf(pattern.slice(0, -1) + ending))
    : [sketchOf(pattern)];

function fileByHost<Entry>(
  entries: readonly Entry[],
  patternsOf: (entry: Entry) => readonly string[],
): Map<string, Filed<Entry>> {
  const index = new Map<string, Filed<Entry>>();
  for (const entry of entries) {
    for (const pattern of patternsOf(entry)) {
      const isWild = pattern.startsWith('*.');
      for (const name of withEndings(isWild ? pattern.slice(2) : pattern)) {
        const filed = index.get(name) ?? { own: [], below: [] };
        index.set(name, filed);
        filed.own.push(entry);
        if (isWild) filed.below.push(entry);
      }
    }
  }
  return index;
}

/** Gives a function that finds the entries whose patterns match the host of a web address. */
export function indexByHost<Entry>(
  entries: readonly Entry[],
  patternsOf: (entry: Entry) => readonly string[],
): (url: ParsedUrl) => readonly Entry[] {
  // Most hosts are in no table, and are turned away by their sketch before anything is filed.
  const sketches = once(() => new Set(entries.flatMap(patternsOf).flatMap(sketchesOf)));
  const filed = once(() => fileByHost(entries, patternsOf));
  return ({ scheme, host }) => {
    if (!host || host.length > MAX_HOST_LENGTH || !sketches().has(sketchOf(host)) || !isWebScheme(scheme)) return NONE;
    const index = filed();
    const start = host.startsWith('www.') ? 'www.'.length : host.startsWith('m.') ? 'm.'.length : 0;
    const name = host.slice(start, host.endsWith('.') ? -1 : undefined);
    let found: readonly Entry[] = index.get(name)?.own ?? NONE;
    // A last label alone is never filed.
    for (let dot = name.indexOf('.'), next; dot >= 0 && (next = name.indexOf('.', dot + 1)) >= 0; dot = next) {
      const inherited = index.get(name.slice(dot + 1))?.below;
      if (inherited) found = found.concat(inherited);
    }
    return found;
  };
}
