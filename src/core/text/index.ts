export { withoutAccents } from './accents.ts';
export { characterOfHex, codePointName } from './code-point.ts';
export { toDelimited, toLines } from './delimited.ts';
export { asciiDigits } from './digits.ts';
export {
  chain,
  derive,
  excerpt,
  extent,
  rewrite,
  slice,
  spelling,
  toOriginal,
  unmapped,
  type MappedText,
} from './mapped.ts';
export { normalize } from './normalize.ts';
export { anyPattern, anyWord } from './patterns.ts';
export { punctuationToSpaces } from './punctuation.ts';
export { shorten } from './shorten.ts';
export { applySplices, difference, shifted, spanOf, splitsCharacter, textOf, type Span, type Splice } from './span.ts';
export { findLoneSurrogate } from './surrogates.ts';
export { nameWords, words } from './words.ts';
