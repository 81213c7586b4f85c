// A workbook stores what a formula shows, not where it leads. That is worked out from strings, cells and what joins them.
import { encodeComponent } from '../encoding/index.ts';
import type { Term } from './formula-syntax.ts';

/** Gives the text of a cell or a defined name, if that is known. */
export type LookUp = (reference: Extract<Term, { kind: 'cell' | 'name' }>) => string | undefined;

/** What a formula comes to by one of its branches. A text or a link's target is missing where it is unknown. */
export interface Outcome {
  text?: string;
  isLink?: boolean;
  target?: string;
}

interface Branch extends Outcome {
  /** By a condition that could be worked out. */
  isRuledOut?: boolean;
  /** A link without a label shows its target. */
  showsTarget?: boolean;
}

/** Excel allows no longer text in a cell. */
const LONGEST_TEXT = 32_767;

const concat = (values: string[]): string | undefined =>
  values.reduce((sum, { length }) => sum + length, 0) > LONGEST_TEXT ? undefined : values.join('');

const FUNCTIONS: Record<string, (values: string[]) => string | undefined> = {
  '&': concat,
  CONCAT: concat,
  CONCATENATE: concat,
  ENCODEURL: ([text = '']) => concat([encodeComponent(text)]),
  LOWER: ([text = '']) => text.toLowerCase(),
  UPPER: ([text = '']) => text.toUpperCase(),
  TRIM: ([text = '']) => text.replace(/ +/g, ' ').trim(),
  SUBSTITUTE([text = '', old = '', replacement = '', occurrence]) {
    const pieces = old ? text.split(old) : [text];
    return occurrence || (pieces.length - 1) * replacement.length > LONGEST_TEXT ? undefined : pieces.join(replacement);
  },
};

/** Tells by its index which of a function's arguments may be its result. */
const CHOOSERS: Record<string, (index: number, count: number) => boolean> = {
  IFS: (index) => index % 2 === 1,
  CHOOSE: (index) => index > 0,
  SWITCH: (index, count) => index > 0 && (index % 2 === 0 || index === count - 1),
};

const holdsLink = (term: Term): boolean =>
  term.kind === 'call'
    ? term.name === 'HYPERLINK' || term.terms.some(holdsLink)
    : term.kind === 'unknown' && term.holdsLink;

/** `=` and `<>` ignore letter case. An empty cell equals 0 and an empty string does not, so that pair is unknown. */
function truthOf(term: Term, lookUp: LookUp): boolean | undefined {
  if (term.kind !== 'call' || (term.name !== '=' && term.name !== '<>')) return undefined;
  const [a, b] = term.terms.map((side) => textOf(side, lookUp)?.toLowerCase());
  return a === undefined || b === undefined || a + b === '0' ? undefined : (a === b) === (term.name === '=');
}

const ruledOut = (branch: Branch): Branch => ({ ...branch, isRuledOut: true });

function branchesOf(term: Term, lookUp: LookUp): Branch[] {
  if (term.kind === 'text') return [{ text: term.text }];
  if (term.kind === 'unknown') return [{ isLink: term.holdsLink }];
  if (term.kind !== 'call') return [{ text: lookUp(term) }];
  const { name, terms } = term;
  if (name === 'IF') {
    const truth = truthOf(terms[0]!, lookUp);
    return [true, false].flatMap((isThen) =>
      branchesOf(terms[isThen ? 1 : 2] ?? { kind: 'text', text: 'FALSE' }, lookUp).map((branch) =>
        truth === !isThen ? ruledOut(branch) : branch,
      ),
    );
  }
  if (name === 'IFERROR' || name === 'IFNA') {
    const [tried = [], fallback = []] = terms.map((each) => branchesOf(each, lookUp));
    // What could be worked out is no error.
    const isSound = tried.every(({ text, isLink, target }) => text !== undefined && (!isLink || target !== undefined));
    return [...tried, ...(isSound ? fallback.map(ruledOut) : fallback)];
  }
  const mayBeResult = CHOOSERS[name];
  if (mayBeResult)
    return terms.flatMap((each, index) => (mayBeResult(index, terms.length) ? branchesOf(each, lookUp) : []));
  if (name !== 'HYPERLINK' && (!FUNCTIONS[name] || holdsLink(term))) return [{ isLink: holdsLink(term) }];
  const values = terms.map((each) => textOf(each, lookUp));
  if (name === 'HYPERLINK')
    return [{ isLink: true, target: values[0], text: values.at(-1), showsTarget: values.length === 1 }];
  return [{ text: values.includes(undefined) ? undefined : FUNCTIONS[name]!(values as string[]) }];
}

function textOf(term: Term, lookUp: LookUp): string | undefined {
  const texts = branchesOf(term, lookUp).flatMap(({ text, isRuledOut }) => (isRuledOut ? [] : [text]));
  return texts.every((text) => text === texts[0]) ? texts[0] : undefined;
}

function preferring(branches: Branch[], isBetter: (branch: Branch) => boolean): Branch[] {
  const better = branches.filter(isBetter);
  return better.length > 0 ? better : branches;
}

/**
 * The text that is `stored` tells which branch was taken: with `none`, `IF(A1>9,HYPERLINK(B1,"Open"),"none")` is no link.
 * Conditions choose among the branches that are left. Where that settles nothing, it is a link with an unknown target.
 */
export function outcomeOf(formula: Term, lookUp: LookUp, stored?: string): Outcome {
  const all = branchesOf(formula, lookUp);
  const agreeing = all.filter(({ text }) => stored === undefined || text === undefined || text === stored);
  // Some scripts store an empty text in place of a result.
  const possible = preferring(stored === '' && agreeing.length === 0 ? all : agreeing, ({ isRuledOut }) => !isRuledOut);
  const left = preferring(possible, ({ text }) => stored !== undefined && text === stored);
  const targets = left.map(({ isLink, target, showsTarget }) =>
    isLink ? (target ?? ((showsTarget && stored) || undefined)) : '',
  );
  const target = targets.every((each) => each === targets[0]) ? targets[0] : undefined;
  const text = stored || (left.every((branch) => branch.text === left[0]!.text) ? left[0]?.text : undefined);
  return target === '' ? { text } : { text, isLink: true, target };
}
