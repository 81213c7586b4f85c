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
  /** Outermost first. */
  const open: { part: Part; splices: Splice[] }[] = [];
  const innermost = (): Splice[] => open.at(-1)?.splices ?? splices;

  /** Opens a part and those around it, and writes all others. */
  function enter(wanted: Part | undefined): void {
    if (wanted && !open.some(({ part }) => part === wanted)) {
      enter(wanted.outer);
      open.push({ part: wanted, splices: [] });
    }
    while (open.at(-1)?.part !== wanted) {
      const { part, splices: inner } = open.pop()!;
      innermost().push({ start: part.start, end: part.end, insert: part.write(inner) });
    }
  }

  return {
    add({ part, controls }, splice) {
      enter(part);
      if (controls) for (const piece of aroundControls(controls, splice)) innermost().push(piece);
      else innermost().push(splice);
    },
    finish() {
      enter(undefined);
      return splices;
    },
  };
}
