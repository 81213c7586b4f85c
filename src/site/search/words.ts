import { asciiDigits, withoutAccents } from '../../core/text/index.ts';

/**
 * A run of one script, since Japanese has no spaces and Arabic joins `و` to what follows: `301と302の違い` gives `301`,
 * `302` and `違`. Hiragana is left out, as it spells particles and endings. A name keeps its inner `_` and `.`.
 */
const WORD =
  /[\p{sc=Katakana}ー]+|\p{sc=Han}+|[\p{sc=Arabic}\p{M}]+|(?:(?![\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}\p{sc=Arabic}])[\p{L}\d_%+]|\.(?=\w))+/gu;
/** What an apostrophe or a hyphen leaves, as in `l’url` and `e-mail`. One Han character is a word. */
const LONE_LETTER = /^(?!\p{sc=Han})\p{L}$/u;
/** Every three letters in a row. Japanese is left out, since the index cuts it into words of fewer. */
const TRIPLE = /(?=([a-z\p{sc=Arabic}]{3}))/gu;
const ARABIC_PUNCTUATION = /[؟،؛]/g;

/** The words of a question that say what it is about: `How to decode a JWT?` gives `decode` and `jwt`. */
export function tellingWords(question: string, filler: string): string[] {
  const plain = asciiDigits(question)
    // A Japanese keyboard gives full-width digits and letters.
    .normalize('NFKC')
    .toLowerCase()
    .replace(ARABIC_PUNCTUATION, ' ');
  const words = [...new Set(plain.match(WORD) ?? plain.match(/\S+/g))];
  const fillers = new Set(withoutAccents(filler).split(' '));
  const telling = words.filter((word) => !fillers.has(withoutAccents(word)) && !LONE_LETTER.test(word));
  return telling.length > 0 ? telling : words;
}

/** Whether three letters in a row of a word are in a text, as holds for its other forms: `decode` and `Decoding`. */
export function resembles(word: string, text: string): boolean {
  const [letters, folded] = [word, text].map((each) => withoutAccents(each).toLowerCase());
  const triples = Array.from(letters!.matchAll(TRIPLE), ([, triple]) => triple!);
  return triples.length === 0 || triples.some((triple) => folded!.includes(triple));
}
