import type { Span, Splice } from '../text/index.ts';
import type { FoundLink, Part } from './types.ts';

export interface Edits {
  /** Takes a splice of the text that the link is located in. Links come in the order in which they were found. */
  add(link: FoundLink, splice: Splice): void;
  /** The splices of the input. A part that did not change has none. */
  finish(): Splice[];
}

/** A splice in pieces that leave a link's terminal controls standing, so that a colour still ends where it did. */
export function aroundControls(controls: Span[], splice: Splice): Splice[] {
  let [first, high] = [0, controls.length];
  while (first < high) {
    const middle = (first + high) >> 1;
    if (controls[middle]!.start < splice.start) first = middle + 1;
    else high = middle;
  }
  const pieces: Splice[] = [];
  let rest = splice;
  for (let index = first, control; (control = controls[index]) && control.end <= splice.end; index += 1) {
    if (control.start >= rest.start) pieces.push({ ...rest, end: control.start });
    rest = { start: Math.max(rest.start, control.end), end: splice.end, insert: '' };
  }
  return [...pieces, rest];
}

/** Gathers the changes to a text's links. */
export function createEdits(): Edits {
  const splices: Splice[] = [];
  let open: { part: Part; splices: Splice[] } | undefined;

  function closePart(): void {
    if (open) splices.push({ start: open.part.start, end: open.part.end, insert: open.part.write(open.splices) });
    open = undefined;
  }

  return {
    add({ part, controls }, splice) {
      if (part !== open?.part) closePart();
      if (part) open ??= { part, splices: [] };
      const list = open?.splices ?? splices;
      if (controls) for (const piece of aroundControls(controls, splice)) list.push(piece);
      else list.push(splice);
    },
    finish() {
      closePart();
      return splices;
    },
  };
}
