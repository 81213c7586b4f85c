import { refang, withoutControls } from '../encoding/index.ts';
import { spanOf, type Span } from '../text/index.ts';

const DEFANGED_DOT = String.raw`[[({](?:\.|dot)[\])}]`;
const HAS_DEFANGED_DOT = new RegExp(DEFANGED_DOT, 'i');
/** A whole host or IPv4 address, with a port and a path if it has them. An e-mail address is none. */
const HOST = new RegExp(
  String.raw`(?<![\w.@/\\\])}-])(?:[\w-]{1,63}(?:\.|${DEFANGED_DOT})){1,8}(?:[a-z][a-z\d-]{1,23}|\d{1,3})(?![\w@-])(?:(?::|\[:\])\d{1,5})?(?:/[^\s"'<>,;]*(?<![.)]))?`,
  'gi',
);

const DEFANGED = new RegExp(String.raw`hxxps?[:[]|\[:(?:\]/|//\])|\w ?${DEFANGED_DOT} ?\w`, 'i');

export const hasDefangedLink = (text: string): boolean => DEFANGED.test(text);

export interface Indicator extends Span {
  text: string;
}

/** `example.com` in a sentence is no link, but whoever writes `example[.]com` or `192.0.2[.]1` means an address. */
export function findIndicators(input: string): Indicator[] {
  const seen = withoutControls(input);
  const indicators: Indicator[] = [];
  for (const match of HAS_DEFANGED_DOT.test(seen.text) ? seen.text.matchAll(HOST) : []) {
    if (HAS_DEFANGED_DOT.test(match[0]))
      indicators.push({ ...seen.locate(spanOf(match)), text: refang(match[0]).text });
  }
  return indicators;
}
