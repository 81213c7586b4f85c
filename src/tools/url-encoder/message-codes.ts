import { LIMIT_CODES } from '../../core/codes.ts';

/** In `url-encoder.json`. */
const OWN_CODES = {
  findings: [
    'already-encoded',
    'double-encoded',
    'double-encoded.kept',
    'plus-kept',
    'link-escapes',
    'legacy-charset',
    'mixed-charsets',
    'valid-utf8',
    'always-utf8',
    'unicode-escape',
  ],
  fixes: [
    'already-encoded',
    'double-encoded',
    'plus-kept',
    'link-escapes',
    'legacy-charset',
    'mixed-charsets',
    'valid-utf8',
    'unicode-escape',
  ],
  refusals: ['cut-off', 'stray-percent', 'not-utf8', 'not-in-charset', 'lone-surrogate'],
} as const;

export const CODES = [LIMIT_CODES, OWN_CODES] as const;
export type ToolCodes = (typeof CODES)[number];
