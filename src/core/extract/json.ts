import { createScanner } from 'jsonc-parser';
import { decodeJsonString } from '../encoding/index.ts';
import { derive, slice } from '../text/index.ts';
import { placeNamed } from './place.ts';
import { mayHoldLink } from './starts.ts';
import type { Reader } from './types.ts';
import { readText, readValue } from './value.ts';

/** The package's name for it is a `const enum`, which is not there at run time. */
const UNEXPECTED_END_OF_STRING = 2;

/** Looks only at strings, so JSON lines and JSON that was cut off or has comments are read too. */
export const readJson: Reader = (region, scan) => {
  const { text } = region;
  const scanner = createScanner(text, true);
  let name = '';
  for (let from = 0; from < text.length; from = scanner.getPosition()) {
    do scanner.scan();
    while (scanner.getTokenOffset() < text.length && text[scanner.getTokenOffset()] !== '"');
    const quote = scanner.getTokenOffset();
    const between = text.slice(from, quote);
    if (between.includes('/')) readText(slice(region, from, quote), scan);
    const end = scanner.getPosition() - Number(scanner.getTokenError() !== UNEXPECTED_END_OF_STRING);
    if (mayHoldLink(scanner.getTokenValue()))
      readValue(
        derive(slice(region, quote + 1, end), decodeJsonString),
        scan,
        placeNamed(between.trimEnd().endsWith(':') ? name : ''),
      );
    name = scanner.getTokenValue();
  }
};
