import type { Cleaning } from '../../core/clean/index.ts';
import type { Purpose } from '../../core/purposes/index.ts';
import type { Span } from '../../core/text/index.ts';
import type { PartName } from '../../core/url/index.ts';

/** The answer, in the reader's language. Plain data, so that the HTML can carry the example's. */
export interface Overview {
  /** Absent while a protocol that may fit is on its way. */
  purpose?: Purpose['code'];
  /** Every second piece is code. */
  title: string[];
  facts: [label: string, text: string][];
  hasDanger: boolean;
  /** Whether anything may be green, or invite the reader to open the link: no danger is known, and none may yet be. */
  isCleared: boolean;
  cleaned: string;
  /** Where a password lies in `cleaned`. */
  password?: Span;
  status: Cleaning['status'];
  isWrapped: boolean;
  trackerCount: number;
  removedCount: number;
  putBackCount: number;
  /** Each tracking key of the query with its vendor, which may be empty. */
  trackers: [key: string, vendor: string][];
  meanings: [key: string, meaning: string][];
  partLabels: Partial<Record<PartName, string>>;
}

/** The part of the answer that takes the Public Suffix List. */
export interface Place {
  /** Where the link goes once unwrapped. `readable` is its Unicode form, where that differs and deceives nobody. */
  site?: { name: string; readable?: string };
  /** The host's subdomain, domain and suffix in Unicode, as far as it has them. */
  split: [label: string, text: string][];
}

export interface ExampleAnswer {
  overview: Overview;
  place: Place;
}
