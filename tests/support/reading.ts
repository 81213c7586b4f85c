import assert from 'node:assert/strict';
import { BUILT_IN_RULES } from '../../src/core/rules/rulebook.ts';
import { findFormat } from '../../src/core/extract/formats.ts';
import { loadReaders } from '../../src/core/extract/readers.ts';
import { readUrl } from '../../src/core/intake/read.ts';
import { cleanText } from '../../src/core/table/clean-text.ts';
import { findWarnings } from '../../src/core/table/warnings.ts';

export const READERS = await loadReaders();

export const read = (typed, base?) => readUrl(typed, READERS, base);

export const cleanAll = (text, { fileName, ...how } = {}) =>
  cleanText(text, {
    format: findFormat(text, fileName),
    readers: READERS,
    rules: BUILT_IN_RULES,
    warn: findWarnings,
    ...how,
  });

/** What stands between ⟦ and ⟧ must go, and nothing else. */
export function expectDeletions(marked) {
  assert.equal(cleanAll(marked.replace(/[⟦⟧]/g, '')).output, marked.replace(/⟦.*?⟧/gs, ''));
}
