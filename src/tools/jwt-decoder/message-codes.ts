import { LIMIT_CODES } from '../../core/codes.ts';

/** In `jwt-decoder.json`. */
const OWN_CODES = {
  findings: [
    'expired',
    'not-yet-valid',
    'unsecured',
    'encrypted',
    'compressed',
    'signature-size',
    'duplicate-key',
    'bad-time',
    'bad-time.milliseconds',
    'several-tokens',
    'input-repaired',
  ],
  fixes: [],
  refusals: [
    'jwt-not-found',
    'jwt-character',
    'jwt-part-count',
    'jwt-algorithm-missing',
    'jwt-header-cut-off',
    'jwt-payload-cut-off',
    'jwt-signature-cut-off',
    'jwt-header-not-json',
    'jwt-payload-not-json',
    'jwt-payload-not-inflated',
    'jwt-payload-too-large',
  ],
} as const;

export const CODES = [LIMIT_CODES, OWN_CODES] as const;
export type ToolCodes = (typeof CODES)[number];
