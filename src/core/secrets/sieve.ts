import { inflate } from '../encoding/index.ts';
import { once } from '../once.ts';
import { anyPattern } from '../text/index.ts';
import { ESCAPINGS } from './escapings.ts';
import { findMasks } from './find.ts';
import { mayBePacked, openPacked } from './packed.ts';
import { mayHavePlace } from './places.ts';
import { hasShape } from './shapes.ts';

/** An `@` for user info and addresses, white space for a broken link, and each escaping's own sign. */
const anySign = once(() => anyPattern([/[@\s]/, ...ESCAPINGS.map(({ sign }) => sign)], 'i'));

/** Whether any part of the search has something to start from. `mayHavePlace` also looks for the names of pairs. */
export const isWorthSearching = (link: string): boolean =>
  anySign().test(link) ||
  mayHavePlace(link) ||
  hasShape(link) ||
  (mayBePacked(link) && !openPacked(link, () => 'too-large').next().done);

/** Quick over many links, since most are turned away before the search. */
export const holdsSecretOrAddress = (link: string): boolean =>
  isWorthSearching(link) && findMasks(link, { also: ['email'], inflate }).length > 0;
