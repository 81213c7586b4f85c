import type { JSX } from 'solid-js';
import { splitPlace } from '../../core/table/index.ts';
import { cellText } from '../../ui/link-list/LinkList.tsx';

/** A sheet's name is isolated, or one that ends in Arabic would change places with what follows it. */
export function placeText(place: string): JSX.Element {
  if (!place.includes('!')) return place;
  const [sheet, cell] = splitPlace(place);
  return (
    <bdi dir="ltr">
      <bdi>{cellText(sheet)}</bdi>!{cell}
    </bdi>
  );
}
