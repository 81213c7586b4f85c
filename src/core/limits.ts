import type { Refusal } from './finding.ts';
import type { FileCodes, LimitCodes } from './codes.ts';

export const MAX_TEXT_LENGTH = 2_097_152;
export const MAX_FILE_BYTES = 50_000_000;
/** Unpacked, as `workbook/limit.ts` counts it. */
export const MAX_WORKBOOK_BYTES = 150_000_000;
export const MAX_LINKS = 2_000_000;
/** What DNS allows. */
export const MAX_HOST_LENGTH = 253;
export const MAX_LAYERS = 8;
export const MAX_JSON_DEPTH = 32;
export const MAX_INFLATED_BYTES = 8_000_000;

export function refuseLongText(text: string): Refusal<LimitCodes> | undefined {
  return text.length > MAX_TEXT_LENGTH
    ? { ok: false, code: 'too-long', values: { limit: MAX_TEXT_LENGTH } }
    : undefined;
}

export const TOO_MANY_LINKS: Refusal<FileCodes> = { ok: false, code: 'too-many-links', values: { limit: MAX_LINKS } };
