import type { Cleaning } from '../clean/index.ts';
import type { CheckCodes, UrlCodes } from '../codes.ts';
import type { Finding } from '../finding.ts';
import { secondQuestionMark } from '../intake/index.ts';
import { textMismatch } from './text-mismatch.ts';

/** What no inspection tells of a found link: that its text misleads, and a slip that the parser's box would repair. */
export const foundFaults = (cleaning: Cleaning, label?: string): Finding<CheckCodes | UrlCodes>[] =>
  [label ? textMismatch(label, cleaning) : undefined, secondQuestionMark(cleaning.destination)].filter(
    (finding) => finding !== undefined,
  );
