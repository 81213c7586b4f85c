import { LIMIT_CODES, URL_CODES } from '../../core/codes.ts';

/** In `url-compare.json`. */
const OWN_CODES = {
  findings: ['identical', 'equivalent', 'same-values', 'different', 'resolved', 'fragment-inherited', 'repaired'],
  fixes: [],
  refusals: ['too-many-hops'],
} as const;

export const CODES = [LIMIT_CODES, URL_CODES, OWN_CODES] as const;
export type ToolCodes = (typeof CODES)[number];
