/** `Links!B5` gives the sheet and the cell. A sheet's name may hold `!` too. */
export function splitPlace(place: string): [sheet: string, cell: string] {
  const mark = place.lastIndexOf('!');
  return [place.slice(0, mark), place.slice(mark + 1)];
}
