import { MAX_LINKS } from '../limits.ts';
import type { Splice } from '../text/index.ts';
import type { Entry } from './entry.ts';
import type { Respeller } from './spellings.ts';

export interface Gathering {
  entries: Entry[];
  /** Takes a link, and gives the splices with which the chosen spellings have changed its text. */
  add(entry: Entry, share?: number): Splice[];
  report(share: number): void;
  /** Reports the links so far as a first look, and forgets them, since they will come again. */
  startOver(share: number): void;
}

type OnProgress = (share: number, entries: Entry[]) => void;

const LINKS_PER_PROGRESS = 4096;

export function createGathering(respell?: Respeller, onProgress?: OnProgress): Gathering {
  const entries: Entry[] = [];

  function add(entry: Entry, share = 0): Splice[] {
    const splices = respell?.(entry) ?? [];
    // One more than the limit shows that it was passed.
    if (entries.length <= MAX_LINKS && entries.push(entry) % LINKS_PER_PROGRESS === 0) onProgress?.(share, entries);
    return splices;
  }

  const report = (share: number): void => onProgress?.(share, entries);

  function startOver(share: number): void {
    report(share);
    entries.length = 0;
  }

  return { entries, add, report, startOver };
}
