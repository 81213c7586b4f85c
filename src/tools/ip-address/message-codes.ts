import { IPV4_REFUSALS, IPV6_REFUSALS, LIMIT_CODES } from '../../core/codes.ts';

/** In `ip-address.json`. */
const OWN_CODES = {
  findings: ['obfuscated-ip', 'leading-zero', 'leading-zero.same', 'wildcard-mask'],
  fixes: [],
  refusals: [
    'ip-name',
    'ip-several',
    'ip-torn',
    'ip-bracket',
    'ip-octal',
    'ip-port',
    'ip-prefix',
    'ip-mask',
    'ip-short-network',
    ...IPV4_REFUSALS,
    ...IPV6_REFUSALS,
  ],
} as const;

export const CODES = [LIMIT_CODES, OWN_CODES] as const;
export type ToolCodes = (typeof CODES)[number];
