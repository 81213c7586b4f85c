import { LIMIT_CODES, URL_CODES } from '../../core/codes.ts';

/** In `utm-builder.json`. */
const OWN_CODES = {
  findings: [
    'tags-missing',
    'tag-case',
    'tag-escaped',
    'tag-renamed',
    'tag-doubled',
    'tag-moved',
    'hash-route',
    'signed',
    'qr-placeholder',
    'no-link',
    'play-referrer',
  ],
  fixes: ['tag-case'],
  refusals: ['not-a-page', 'too-many-links', 'result-too-long', 'qr-too-long', 'qr-no-host', 'unclear-end'],
} as const;

/** In `presets.json`. */
const PRESET_CODES = {
  findings: ['preset-not-allowed', 'preset-style'],
  fixes: ['preset-not-allowed', 'preset-style'],
  refusals: [
    'presets-not-json',
    'presets-not-presets',
    'presets-newer-version',
    'presets-unknown-version',
    'presets-unknown-field',
    'presets-not-list',
    'presets-too-many',
    'presets-not-saved',
    'preset-name',
    'preset-field',
  ],
} as const;
export type PresetCodes = typeof PRESET_CODES;

export const CODES = [LIMIT_CODES, URL_CODES, OWN_CODES, PRESET_CODES] as const;
export type ToolCodes = (typeof CODES)[number];
