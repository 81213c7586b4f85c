import { decodeEntities, encodeUtf8, percentDecode } from '../encoding/index.ts';
import {
  base64Text,
  inParameter,
  rawValues,
  typed,
  typedSearch,
  withBothSlashes,
  type Read,
} from './wrapper-readers.ts';

/** Proofpoint takes a link from the mail's HTML as it is written there, `&amp;` and all. */
export const readProofpoint1: Read = (url) => inParameter('u')(url).map((text) => decodeEntities(text).text);

/** As version 1, with `-` for `%` and `_` for `/`. */
export const readProofpoint2: Read = (url) =>
  rawValues(url, ['u']).map(
    (raw) => decodeEntities(percentDecode(raw.replace(/-(?=[\da-f]{2})/gi, '%').replaceAll('_', '/'))).text,
  );

const RUN_LENGTHS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SHORTEST_RUN = 2;

/** `*` stands for one of the `taken` characters, and `**A`, `**B`… for 2, 3… bytes of them. */
function restoreStars(masked: string, taken: string): string | undefined {
  const characters = [...taken];
  let next = 0;
  // A long run is cut into several, which may fall inside a character.
  let bytesOwed = 0;
  let isComplete = true;
  const restored = masked.replace(/\*(?:\*([\w-]))?/g, (_, run?: string) => {
    const first = next;
    bytesOwed += run ? RUN_LENGTHS.indexOf(run) + SHORTEST_RUN : 1;
    while (next < characters.length) {
      const size = encodeUtf8(characters[next]!).length;
      if (size > bytesOwed && next > first) break;
      bytesOwed = Math.max(0, bytesOwed - size);
      next += 1;
    }
    isComplete &&= next > first;
    return characters.slice(first, next).join('');
  });
  return isComplete && bytesOwed === 0 && next === characters.length ? restored : undefined;
}

/** `/v3/__<destination with stars>__;<Base64 of what the stars replace>!!<ids>$` */
export const readProofpoint3: Read = (url) => {
  const text = (typed(url, 'path') + typedSearch(url)).slice('/v3/__'.length);
  const end = text.lastIndexOf('__;');
  const taken = end < 0 ? undefined : base64Text(text.slice(end + '__;'.length).split('!', 1)[0]!);
  const restored = taken === undefined ? undefined : restoreStars(percentDecode(text.slice(0, end)), taken);
  return restored ? [withBothSlashes(restored)] : [];
};
