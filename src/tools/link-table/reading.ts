import type { Charset } from '../../core/encoding/index.ts';
import type { ChosenSpelling, Entry, PlaceKind, TableFormat, TableProgress, TableRow } from '../../core/table/index.ts';
import type { HandedFile } from '../../ui/handed-file.ts';
import type { Settings } from './inputs.ts';
import type { OtherFile } from './open-file.ts';

export interface Task extends Partial<Pick<Settings, 'format' | 'rest'>> {
  source: string | File;
  charset?: Charset;
  savedRules?: string;
  spellings?: ChosenSpelling[];
}

/** What is known once the links have been read, which is before most have been looked at. */
export interface Reading extends Pick<OtherFile, 'unread' | 'isDefanged'> {
  ok: true;
  links: number;
  placeKind: PlaceKind;
  hasLabels: boolean;
  progress: TableProgress;
  /** Only for a text. */
  found?: TableFormat;
  /** The one that it was read as. */
  format?: TableFormat;
  openLines?: number;
  charset?: Charset;
  /** The input with the chosen spellings. */
  corrected?: File;
  /** What the cleaner is given in place of typed text, if it is short enough: the file, the respelt text or the links. */
  handOver?: HandedFile | { text: string; format: string };
}

/** A reading with its first rows, which needs nothing else to be shown. */
export interface Snapshot {
  reading: Reading;
  rows: TableRow[];
}

/** How many a snapshot has. */
export const FIRST_ROWS = 60;

export function readingOf(entries: readonly Entry[], progress: TableProgress): Reading {
  const placeKind = typeof entries[0]?.place === 'string' ? 'cell' : 'line';
  return { ok: true, links: entries.length, placeKind, hasLabels: entries.some(({ label }) => label), progress };
}
