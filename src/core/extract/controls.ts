import { hasEscapeCharacter, TERMINAL_CONTROL, withoutControls } from '../encoding/index.ts';
import { derive, extent, spanOf, type MappedText, type Span } from '../text/index.ts';
import type { FoundLink, Scan } from './types.ts';

/** A region without its terminal controls, and a scan that tells each link of those that lie inside it. */
export function throughControls(region: MappedText, scan: Scan): [MappedText, Scan] {
  if (!hasEscapeCharacter(region.text)) return [region, scan];
  const matches = region.text.matchAll(TERMINAL_CONTROL);
  function nextControl(): Span | undefined {
    const match = matches.next().value;
    return match && region.locate(spanOf(match));
  }
  let control = nextControl();

  function found(link: FoundLink): void {
    const { start, end } = extent(link.source);
    for (; control && control.start < end; control = nextControl()) {
      if (control.start >= start) (link.controls ??= []).push(control);
    }
    // A format further in may have had controls of its own.
    link.controls?.sort((a, b) => a.start - b.start);
    scan.found(link);
  }
  return [derive(region, withoutControls), { ...scan, found }];
}
