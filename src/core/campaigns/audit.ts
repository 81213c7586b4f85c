import { appendTo } from '../append.ts';
import type { CampaignCodes } from '../codes.ts';
import type { Finding } from '../finding.ts';
import { shorten } from '../text/index.ts';
import { channelOf, type Channel } from './channel.ts';
import type { LinkTags, TagFault } from './read.ts';
import { mayBeListed } from './sources.ts';
import { keyOf, MAIN_TAGS, type MainTag } from './tags.ts';
import { gatherVariants, type ValueGroup } from './variants.ts';

/** Its `values.count` is the number of its rows. */
export type AuditFinding = Finding<CampaignCodes> & {
  /** The indexes of the links that it is about, in order. */
  rows: number[];
  /** For `utm-variants`: what to choose a spelling for, with `respell`. */
  variants?: { tag: MainTag; group: ValueGroup };
};

export interface Audit {
  /** How many links have any trace of a tag. The others are in no finding. */
  tagged: number;
  values: Record<MainTag, ValueGroup[]>;
  /** The rows of each channel. */
  channels: Map<Channel, number[]>;
  /** The sources that Google may list although we do not, which would change their channel. */
  unknownSources: string[];
  /** Variants first, a finding for each group. */
  findings: AuditFinding[];
}

const SPELLINGS_NAMED = 4;

function variantsFinding(tag: MainTag, group: ValueGroup): AuditFinding {
  const { spellings, count } = group;
  const named = spellings.slice(0, SPELLINGS_NAMED).map(({ value }) => shorten(value));
  if (spellings.length > SPELLINGS_NAMED) named.push('…');
  return {
    code: 'utm-variants',
    severity: 'warning',
    values: { key: keyOf(tag), spellings: named.join(', '), count },
    rows: spellings.flatMap(({ rows }) => rows).sort((a, b) => a - b),
    variants: { tag, group },
  };
}

function faultFinding({ kind, key, typed }: TagFault): AuditFinding {
  // Where the parser finds the same fault, the code is the parser's, so that a link is not told of it twice.
  const shared = { severity: 'warning' as const, values: { key, typed }, rows: [] };
  if (kind === 'in-fragment') return { code: 'utm-in-fragment', ...shared };
  if (kind === 'repeated') return { code: 'duplicate-key', variant: 'links', ...shared };
  return { code: typed.toLowerCase() === key ? 'utm-case' : 'utm-misspelt', variant: 'links', ...shared };
}

/**
 * Checks the tags of many links in one pass. `links` has what `readTags` gave for each row, and undefined for a row
 * without a link; a generator will do, since nothing of it is kept but values and indexes.
 */
export function auditCampaigns(links: Iterable<LinkTags | undefined>): Audit {
  const rowsByValue: Record<MainTag, Map<string, number[]>> = {
    source: new Map(),
    medium: new Map(),
    campaign: new Map(),
  };
  const missing = new Map<MainTag, number[]>();
  const channels = new Map<Channel, number[]>();
  const faults = new Map<string, AuditFinding>();
  let row = -1;
  let tagged = 0;
  for (const tags of links) {
    row += 1;
    if (!tags) continue;
    tagged += 1;
    for (const tag of MAIN_TAGS) {
      if (tags[tag]) appendTo(rowsByValue[tag], tags[tag], row);
      // A tag that is misspelt or misplaced is reported as that alone.
      else if (!tags.faults?.some(({ kind, key }) => kind !== 'repeated' && key === keyOf(tag)))
        appendTo(missing, tag, row);
    }
    const channel = channelOf(tags);
    if (channel) appendTo(channels, channel, row);
    for (const fault of tags.faults ?? []) {
      // All of a link's tags are after the `#` or none, as a rule, so they make one finding.
      const id = fault.kind === 'in-fragment' ? fault.kind : `${fault.kind} ${fault.typed}`;
      if (!faults.has(id)) faults.set(id, faultFinding(fault));
      const { rows } = faults.get(id)!;
      if (rows.at(-1) !== row) rows.push(row);
    }
  }

  const values = {} as Audit['values'];
  const findings: AuditFinding[] = [];
  for (const tag of MAIN_TAGS) {
    values[tag] = gatherVariants(
      tag,
      Array.from(rowsByValue[tag], ([value, rows]) => ({ value, rows })),
    );
    for (const group of values[tag]) if (group.spellings.length > 1) findings.push(variantsFinding(tag, group));
  }
  for (const finding of faults.values()) findings.push(finding);
  for (const tag of MAIN_TAGS) {
    const rows = missing.get(tag);
    if (rows) findings.push({ code: 'utm-missing', severity: 'warning', values: { key: keyOf(tag) }, rows });
  }
  const unknown = [...rowsByValue.source].filter(([source]) => mayBeListed(source.toLowerCase()));
  const unassigned = channels.get('Unassigned');
  if (unassigned) {
    const inDoubt = new Set(unknown.flatMap(([, rows]) => rows));
    const finding = { code: 'utm-unassigned', severity: 'warning', rows: unassigned } as const;
    findings.push(unassigned.some((each) => inDoubt.has(each)) ? { ...finding, variant: 'likely' } : finding);
  }
  for (const finding of findings) finding.values = { ...finding.values, count: finding.rows.length };
  return { tagged, values, channels, unknownSources: unknown.map(([source]) => source), findings };
}
