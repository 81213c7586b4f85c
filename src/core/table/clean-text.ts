import type { Rulebook } from '../rules/index.ts';
import { escapeBeyondAscii } from '../encoding/index.ts';
import {
  aroundControls,
  createEdits,
  findLinks,
  hasMoreLinksThan,
  inInput,
  lineCounter,
  type HowToRead,
} from '../extract/index.ts';
import type { Refusal } from '../finding.ts';
import { MAX_LINKS, TOO_MANY_LINKS } from '../limits.ts';
import { applySplices, extent, shifted, textOf, toOriginal, type Splice } from '../text/index.ts';
import { cleanLink } from './clean-link.ts';
import { countRemovals, keepsTracker, type Totals, type VendorTotal } from './totals.ts';
import type { Warn } from './warnings.ts';
import type { FileCodes } from '../codes.ts';

/** The little that is kept of each link. The rest is worked out again for the rows that are read. */
export interface LinkRecord {
  line: number;
  /** As the input spells it. */
  original: string;
  /** As the output does, where cleaning `text` again would not give that. */
  result?: string;
  /** Without the escapes of its format. */
  text: string;
  doubts: readonly number[];
  isKept: boolean;
  /** Their codes. */
  warnings: readonly string[];
  /** The words that are shown for it, kept only where a warning may be about them. */
  label?: string;
}

export interface CleanedText {
  ok: true;
  output: string;
  /** What turns the input into the output. */
  splices: Splice[];
  totals: Totals;
  records: LinkRecord[];
  judge: Judge;
}

export interface Judge {
  rules: Rulebook;
  warn?: Warn;
}

export interface HowToClean extends HowToRead, Judge {
  /** The file's encoding cannot hold every character. */
  asciiOnly?: boolean;
  /** Receives a number from 0 to 1. */
  onProgress?(share: number): void;
}

const LINKS_PER_PROGRESS = 4096;
const NO_WARNINGS: readonly string[] = [];
const INVALID = ['invalid'];

/** Unwraps and cleans every link, and leaves all else as it is. */
export function cleanText(input: string, how: HowToClean): CleanedText | Refusal<FileCodes> {
  if (hasMoreLinksThan(MAX_LINKS, input, how)) return TOO_MANY_LINKS;
  const { rules, warn, asciiOnly, onProgress } = how;
  const totals: Totals = {
    links: 0,
    changed: 0,
    clean: 0,
    kept: 0,
    warned: 0,
    openLines: 0,
    warnings: {},
    vendors: [],
  };
  const vendors = new Map<string, VendorTotal>();
  const records: LinkRecord[] = [];
  const edits = createEdits();
  const lineAt = lineCounter(input);

  function tally({ isKept, warnings }: LinkRecord): void {
    totals.links += 1;
    if (isKept) totals.kept += 1;
    if (warnings.length > 0) totals.warned += 1;
    else if (!isKept) totals.clean += 1;
    for (const code of warnings) totals.warnings[code] = (totals.warnings[code] ?? 0) + 1;
  }

  findLinks(input, how, (found) => {
    const { source, doubts, part, controls } = found;
    const place = extent(source);
    const original = place.end - place.start === source.text.length ? source.text : textOf(part?.text ?? input, place);
    const link = cleanLink(source.text, doubts, rules);
    let result = original === source.text ? undefined : original;
    if (link.ok && link.splices.length > 0) {
      const splices = asciiOnly
        ? link.splices.map((splice) => ({ ...splice, insert: escapeBeyondAscii(splice.insert) }))
        : link.splices;
      const located = splices.map((splice) => toOriginal(source, splice));
      for (const splice of located) edits.add(found, splice);
      if (result !== undefined || link.cleaning.hops.length > 0)
        result = applySplices(
          original,
          (controls ? located.flatMap((splice) => aroundControls(controls, splice)) : located).map((splice) =>
            shifted(splice, -place.start),
          ),
        );
      totals.changed += 1;
      countRemovals(vendors, link);
    }
    const findings = link.ok ? warn?.(link, found.label) : undefined;
    const codes = findings?.length ? [...new Set(findings.map(({ code }) => code))] : NO_WARNINGS;
    const position = part ? extent(inInput(found)).start : place.start;
    const isKept = keepsTracker(link);
    const record: LinkRecord = {
      line: lineAt(position),
      original,
      result,
      text: source.text,
      doubts,
      isKept,
      warnings: link.ok ? codes : INVALID,
    };
    if (findings?.length) record.label = found.label;
    records.push(record);
    tally(record);
    if (found.isOpenLine && (isKept || doubts.length === 0)) totals.openLines += 1;
    if (records.length % LINKS_PER_PROGRESS === 0) onProgress?.(position / input.length);
  });

  totals.vendors = [...vendors.values()].sort((a, b) => b.trackers + b.wrappers - a.trackers - a.wrappers);
  const splices = edits.finish();
  return { ok: true, output: applySplices(input, splices), splices, totals, records, judge: { rules, warn } };
}
