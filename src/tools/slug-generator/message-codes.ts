import { LIMIT_CODES } from '../../core/codes.ts';

/** In `slug-generator.json`. */
const OWN_CODES = {
  findings: ['dropped', 'symbols', 'numbered', 'empty-slug'],
  fixes: ['dropped'],
  refusals: ['no-words', 'bad-length', 'no-room'],
} as const;

export const CODES = [LIMIT_CODES, OWN_CODES] as const;
export type ToolCodes = (typeof CODES)[number];
