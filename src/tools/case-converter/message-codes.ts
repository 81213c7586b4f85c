import { LIMIT_CODES } from '../../core/codes.ts';

/** In `case-converter.json`. */
const OWN_CODES = {
  findings: ['turkish-i'],
  fixes: ['turkish-i'],
  refusals: ['no-words'],
} as const;

export const CODES = [LIMIT_CODES, OWN_CODES] as const;
export type ToolCodes = (typeof CODES)[number];
