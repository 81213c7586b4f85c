import { LIMIT_CODES } from '../../core/codes.ts';

/** In `base64.json`. */
const OWN_CODES = {
  findings: [
    'binary',
    'other-charset',
    'data-url',
    'several-data-urls',
    'input-repaired',
    'escapes',
    'white-space',
    'spaces-as-plus',
    'url-alphabet',
    'mixed-alphabets',
    'padding-missing',
    'padding-extra',
  ],
  fixes: [],
  refusals: [
    'base64-character',
    'base64-padding',
    'base64-cut-off',
    'data-url-not-base64',
    'lone-surrogate',
    'file-unreadable',
    'file-not-text',
  ],
} as const;

export const CODES = [LIMIT_CODES, OWN_CODES] as const;
export type ToolCodes = (typeof CODES)[number];
