import transliterate from '@sindresorhus/transliterate';
import { normalize, punctuationToSpaces } from '../../core/text/index.ts';
import type { Settings } from './inputs.ts';

/** Persian parts its words with U+200C, and Thai and Khmer with U+200B. */
const INVISIBLE_SPACE = /\u200b|(?<=\p{sc=Arab})\u200c/gu;
/** Includes the Arabic tatweel and two honorific ligatures, which would unfold into whole phrases. */
const DECORATION = /[\p{DI}\p{Me}\u0640\ufdfa\ufdfb]/gu;
/** Arabic and Hebrew are written without their vowel marks. Composing comes first, so أ keeps its hamza. */
const VOWEL_MARKS = /(?<=[\p{sc=Arab}\p{sc=Hebr}])[\p{M}\u0640]+/gu;
const APOSTROPHE = /['’‘ʼʻ`´׳״]/g;
/** As in `1,000`, and in the French `1 000` with its narrow space. */
const THOUSANDS_MARK = /(?<=\d)[,\u202f](?=\d{3}(?!\d))/g;
const FRACTION = /[¼-¾⅐-⅞]/g;

/** Bounded, since the regular expression engine runs out of stack on a run of several million. */
const runOf = (scripts: string): RegExp => new RegExp(`[${scripts}][${scripts}\\p{M}\\d \\r\\n]{0,1000000}`, 'gu');
const ALPHABETS = String.raw`\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Armn}\p{sc=Geor}`;
// The library sees only these runs: elsewhere it would strip marks that spell the word, turning が into か.
const READABLE_RUN = runOf(ALPHABETS);
/** Arabic comes out without its vowels, which is better only than losing it. */
const LAST_RESORT_RUN = runOf(String.raw`${ALPHABETS}\p{sc=Arab}`);

/** The library spells umlauts the German way by default, and Greek vowel pairs letter by letter. */
const UMLAUTS = { ä: 'a', ö: 'o', ü: 'u' };
const GREEK_PAIRS = { ου: 'ou', ού: 'ou', αυ: 'av', αύ: 'av', ευ: 'ev', εύ: 'ev' };

/** Where an apostrophe stands between two words, as in “l’été”. */
const ELIDING = ['fr', 'it'];

/** The text in lower case and, as far as possible, Latin letters, with its punctuation as spaces and its lines kept. */
export function toLetters({ text, lang, ascii }: Settings): string {
  const spaced = text
    .replace(INVISIBLE_SPACE, ' ')
    .replace(DECORATION, '')
    .replace(APOSTROPHE, ELIDING.includes(lang) ? ' ' : '')
    .replace(THOUSANDS_MARK, '')
    .replace(FRACTION, ' $&');
  let letters = normalize(punctuationToSpaces(spaced), 'NFKC').replace(VOWEL_MARKS, '').toLowerCase();
  for (const [from, to] of Object.entries({ ...GREEK_PAIRS, ...(lang !== 'de' && UMLAUTS) }))
    letters = letters.replaceAll(from, to);

  const known = new Map<string, string>();
  const latin = letters.replace(ascii ? LAST_RESORT_RUN : READABLE_RUN, (run) => {
    if (!known.has(run)) known.set(run, transliterate(run.replace(/\p{M}+/gu, ''), { locale: lang }).toLowerCase());
    return known.get(run)!;
  });
  // Both normalising and transliterating can bring new punctuation.
  return punctuationToSpaces(latin).replace(/^\p{M}+/gmu, '');
}
