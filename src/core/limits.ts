import type { Refusal } from './finding.ts';
import type { LimitCodes, TableCodes } from './codes.ts';

export const MAX_TEXT_LENGTH = 2_097_152;
export const MAX_FILE_BYTES = 50_000_000;
/** What a workbook's sheets, strings and hyperlinks may come to when they are unpacked. This bounds the time. */
export const MAX_WORKBOOK_BYTES = 600_000_000;
/** What is kept of them: the texts, formulas and targets. This bounds the memory. */
export const MAX_WORKBOOK_CONTENT = 200_000_000;
/** What its links and their texts may come to in the table, which needs several times as much. */
export const MAX_WORKBOOK_LINK_BYTES = 140_000_000;
/** Counted up to each sheet's last row and column. */
export const MAX_WORKBOOK_CELLS = 20_000_000;
export const MAX_LINKS = 2_000_000;
/** What DNS allows. */
export const MAX_HOST_LENGTH = 253;
export const MAX_LAYERS = 8;
export const MAX_INFLATED_BYTES = 8_000_000;

export function refuseLongText(text: string): Refusal<LimitCodes> | undefined {
  return text.length > MAX_TEXT_LENGTH
    ? { ok: false, code: 'too-long', values: { limit: MAX_TEXT_LENGTH } }
    : undefined;
}

export function inflatesBeyond(bytes: number): Refusal<TableCodes> {
  return { ok: false, code: 'inflates-too-much', values: { limit: bytes / 1e6 } };
}
