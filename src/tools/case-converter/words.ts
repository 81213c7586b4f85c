import { punctuationToSpaces } from '../../core/text/index.ts';

// change-case's own splitter drops combining marks, which tears Hindi and Thai apart, and cuts “don’t” in two.

/** Acronyms that are known to end where they do, so that `userIDAsText` holds no plural of IDA. */
const COMMON_ACRONYM = 'ID|IP|UI|DB|OS|IO|URL|URI|API|PDF|CSV|XML|HTML|JSON';
/** The words that look like the end of a plural: `URLAs`, but `SLAs`. */
const SHORT_WORD = '[AIV]s';

/** Each begins with a lookahead, so that the look back happens only once for each capital. */
const HUMPS = [
  // parse|URL, utf8|BOM. A ß after a capital belongs to a word in capitals, and iOS is one word.
  /(?=\p{Lu})(?<=[\p{Ll}\p{Lo}ー々][\p{M}\p{N}]*)(?<!\p{Lu}ß)(?!OS(?<=(?<!\p{L})iOS))/gu,
  // URL|String, HTML5|Parser, but not the plural URLs, IPv6 or OAuth.
  /(?=\p{Lu}\p{M}*(?!ß|s(?!\p{Ll}))\p{Ll})(?<=[\p{Lu}\p{N}]\p{M}*)(?!Pv[46](?<=IPv.)|Auth(?<=(?<!\p{Lu})OAuth))/gu,
  // saveURL|As, userID|IsValid
  new RegExp(String.raw`(?=${SHORT_WORD}(?!\p{Ll}))(?<=(?<!\p{Lu})(?:${COMMON_ACRONYM}))`, 'gu'),
  // getUUID|AsString. Few acronyms of four letters end in these, so the plural is kept for shorter ones: listSLAs|ByName.
  new RegExp(String.raw`(?=${SHORT_WORD} ?\p{Lu})(?<=\p{Lu}{3})(?!.(?<=${COMMON_ACRONYM}))`, 'gu'),
];
const UNSPOKEN = /(?<=\p{L}\p{M}{0,3})['’ʼ](?=\p{L})|(?!\u200b)\p{DI}|\p{Me}/gu;

/** The words of each line, with one space between them. */
export function spaceWords(text: string): string {
  const split = HUMPS.reduce((result, hump) => result.replace(hump, ' '), text);
  return punctuationToSpaces(split.replace(UNSPOKEN, '')).replace(/^ | $/gm, '');
}
