import { unmapped } from '../text/index.ts';
import { openEscaped } from './escapings.ts';
import { mayBePacked, openPacked } from './packed.ts';
import { hasShape } from './shapes.ts';
import { mayHavePlace } from './signs.ts';

/** An `@` for user info and addresses, and curl's option for a user. */
const USER_SIGN = /@|\s--?u/i;
/** Few links are escaped more often than that. */
const MAX_DEPTH = 2;

/** `mayHavePlace` also looks for the names of pairs. */
function hasSign(text: string, depth: number): boolean {
  if (depth > MAX_DEPTH || USER_SIGN.test(text) || mayHavePlace(text) || hasShape(text)) return true;
  let isInside = false;
  const plain = openEscaped(unmapped(text), (inner) => (isInside ||= hasSign(inner.text, depth + 1)));
  return isInside || (mayBePacked(plain) && !openPacked(plain, () => 'too-large').next().done);
}

/** Whether the search has something to start from in any layer. A link with white space may be a broken one. */
export const isWorthSearching = (link: string): boolean => /\s/.test(link) || hasSign(link, 0);
