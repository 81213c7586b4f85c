import type { Inflater } from '../encoding/index.ts';
import { MAX_INFLATED_BYTES, MAX_LAYERS } from '../limits.ts';
import { unmapped, type MappedText } from '../text/index.ts';
import { endWithCells } from './cells.ts';
import { matchEmails } from './emails.ts';
import { openEscaped } from './escapings.ts';
import { matchGenerated } from './generated.ts';
import { openPacked, type Inflate } from './packed.ts';
import { matchPairs } from './pairs.ts';
import { matchPlaces } from './places.ts';
import { hasShape, matchShapes } from './shapes.ts';
import { mayHavePlace } from './signs.ts';
import { REDACTED, type Mask, type Match, type PrivateKind, type SecretKind } from './types.ts';
import { matchUserinfo } from './userinfo.ts';
import { endWithRest, joinWrapped } from './wrapped.ts';

/** One link inside another takes up to three decodings. */
const MAX_DEPTH = 3 * MAX_LAYERS;
const ONE_LINK = /^[a-z][\w+.-]*:[^\r\n]*$/i;

interface Search {
  /** What to look for besides secrets. */
  also: readonly PrivateKind[];
  inflate: Inflate;
}

export const isSecret = (mask: Mask): mask is Mask<SecretKind> => mask.kind !== 'email' && mask.kind !== 'generated';

function searchLayer(layer: MappedText, search: Search, depth: number, isOneValue: boolean, masks: Mask[]): Mask[] {
  const { text } = layer;
  function add(matches: Iterable<Match<Mask['kind']>>): void {
    for (const match of matches) {
      masks.push({
        ...match,
        ...layer.locate(match),
        insert: match.needsQuotes ? layer.spell(`"${REDACTED}"`) : REDACTED,
      });
    }
  }

  if (depth > MAX_DEPTH) {
    add([{ kind: 'unopened', name: '', start: 0, end: text.length }]);
    return masks;
  }
  add(matchPairs(text, isOneValue));
  if (hasShape(text)) add(matchShapes(text));
  add(matchUserinfo(text));
  if (mayHavePlace(text)) add(matchPlaces(text));
  const plain = openEscaped(layer, (inner, isWhole) =>
    searchLayer(inner, search, depth + 1, isOneValue || !isWhole, masks),
  );

  // What cannot be rewritten in place goes with the Base64 around it.
  for (const packed of openPacked(plain, search.inflate)) {
    const { start, end } = packed;
    if (packed.text === undefined) add([{ kind: 'unopened', name: '', start, end }]);
    else {
      const inside = searchLayer(unmapped(packed.text), search, depth + 1, false, []);
      const gravest = inside.find(isSecret) ?? inside[0];
      if (gravest) add([{ kind: gravest.kind, name: gravest.name, start, end }]);
    }
  }
  if (search.also.includes('email')) add(matchEmails(plain));
  if (search.also.includes('generated')) add(matchGenerated(plain));
  return masks;
}

/** Masks that overlap become one, which is named after a secret if either is one. */
function withoutOverlaps(masks: Mask[]): Mask[] {
  masks.sort((a, b) => a.start - b.start || Number(isSecret(b)) - Number(isSecret(a)) || b.end - a.end);
  const merged: Mask[] = [];
  for (const mask of masks) {
    const last = merged.at(-1);
    if (!last || mask.start >= last.end) merged.push(mask);
    // A password's end and the host after it are no address.
    else if (last.kind !== 'userinfo' || mask.kind !== 'email') {
      last.end = Math.max(last.end, mask.end);
      if (!isSecret(last) && isSecret(mask)) Object.assign(last, { kind: mask.kind, name: mask.name });
    }
  }
  return merged;
}

/** Secrets in any text and any layer of it, whether or not it parses, in order and without overlaps. */
export function findMasks(text: string, { also, inflate }: Pick<Search, 'also'> & { inflate: Inflater }): Mask[] {
  const budget = { bytes: MAX_INFLATED_BYTES };
  const search: Search = { also, inflate: (packed) => inflate(packed, budget) };
  const isOneLink = ONE_LINK.test(text.trim());
  const found = searchLayer(unmapped(text), search, 0, isOneLink, []);
  // Both readings count, since joining is a guess.
  const joined = joinWrapped(text);
  if (joined) searchLayer(joined, search, 0, isOneLink, found);
  for (const mask of found) if (isSecret(mask)) mask.end = endWithRest(text, mask);
  if (!isOneLink) endWithCells(text, found);
  return withoutOverlaps(found);
}
