import { appendTo } from '../append.ts';
import { isOneSlipFrom } from './keys.ts';
import type { Name } from './names.ts';

export interface CountedName extends Name {
  count: number;
}

interface Word {
  text: string;
  name: CountedName;
}

/** In a shorter word one letter is the meaning: `cpc` and `cpm`, `variant-a` and `variant-b`, `de` and `dk`. */
const SHORTEST_WORD = 5;
/** Numbers are never slips, nor is a character of a script in which it is a whole word. */
const MAY_SLIP = /^[\p{Ll}\p{Script=Arabic}]{4,24}$/u;
const MAX_WORDS = 12;
/** How many times commoner than a doubtful slip its right spelling must be. */
const RARITY = 4;

/**
 * A letter missing, added or swapped inside a word is a slip: `sprng`. A changed letter, or one more at the end, often
 * makes another word (`iceland` and `ireland`), so it must be rare or miss a known name. Another first letter (`email`
 * and `gmail`) or last letter (`varianta` and `variantb`) is meant.
 */
function isSlip({ text: typed, name }: Word, { text: right, name: rightName }: Word): boolean {
  if (name.isKnown || right.length < SHORTEST_WORD || typed[0] !== right[0] || !isOneSlipFrom(typed, right))
    return false;
  if (rightName.isKnown) return true;
  const isRare = name.count * RARITY <= rightName.count;
  if (typed.length !== right.length) return isRare || !(typed.startsWith(right) || right.startsWith(typed));
  const changed = typed.split('').filter((letter, index) => letter !== right[index]).length;
  return changed === 2 || (isRare && typed.at(-1) === right.at(-1));
}

/** Two words that are one slip apart have one of these in common, so no word is compared with all others. */
function shortenings(word: string): string[] {
  const forms = [word];
  for (let at = 1; at < word.length; at += 1) forms.push(word.slice(0, at) + word.slice(at + 1));
  return forms;
}

/**
 * For each name that is a slip, the name that was meant, which is itself none. The two differ in one word. `names` has
 * the likeliest right ones first.
 */
export function findSlips(names: readonly CountedName[]): Map<CountedName, CountedName> {
  const byOtherWords = new Map<string, Word[]>();
  for (const name of names) {
    if (name.words.length > MAX_WORDS) continue;
    name.words.forEach((text, index) => {
      if (!MAY_SLIP.test(text)) return;
      const others = name.words.with(index, text[0]! + '*').join(' ');
      appendTo(byOtherWords, others, { text, name });
    });
  }

  const meant = new Map<CountedName, CountedName>();
  const right = new Set<CountedName>();
  for (const rivals of byOtherWords.values()) {
    if (rivals.length === 1) continue;
    const earlier = new Map<string, Word>();
    for (const word of rivals) {
      if (meant.has(word.name)) continue;
      const forms = shortenings(word.text);
      const match = forms.map((form) => earlier.get(form)).find((other) => other && isSlip(word, other));
      if (match && !right.has(word.name)) {
        meant.set(word.name, match.name);
        right.add(match.name);
      } else for (const form of forms) if (!earlier.has(form)) earlier.set(form, word);
    }
  }
  return meant;
}
