export { readAsTyped } from './as-typed.ts';
export { trimBlanks } from './blanks.ts';
export { findDamage, secondQuestionMark } from './damage.ts';
export { editTyped } from './edit-typed.ts';
export { fromProperties } from './properties.ts';
export { readUrl, type Reading } from './read.ts';
export { shellWords } from './shell.ts';
export { standAlone } from './spell-properties.ts';
