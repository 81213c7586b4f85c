import { MAIN_TAGS, TAGS, type MainTag, type Tag } from '../../core/campaigns/index.ts';
import { accepted, type Finding, type Refusal } from '../../core/finding.ts';
import { refuseLongText } from '../../core/limits.ts';
import { applySplices } from '../../core/text/index.ts';
import { channelRows, type ChannelRow } from './channel-rows.ts';
import { finalValue, findHints } from './hints.ts';
import { removedTags, type Settings } from './inputs.ts';
import { ownValue } from './link.ts';
import { MAX_LINKS, TOO_MANY_LINKS, type Change, type Entry, type Links } from './links.ts';
import { NOTHING_BUILT } from './nothing.ts';
import { encodeTag, enteredValues } from './tag-values.ts';
import { tagLink, type Wanted } from './tag-link.ts';
import type { ToolCodes } from './message-codes.ts';

/** Long tags on many links multiply. */
const MAX_ADDED_LENGTH = 20_000_000;

const NO_LINK: Finding<ToolCodes> = { code: 'no-link', severity: 'info' };

/** What there is to say about one link, besides its refusal. */
export interface Report {
  entry: Entry;
  findings: Finding<ToolCodes>[];
}

/** The main tags as they end up in a link. */
export type FinalTags = Record<MainTag, string>;

export interface Built {
  output: string;
  /** How many times the output has the input: once for each pair of source and medium. */
  copies: number;
  /** Of every link in the output. */
  finalTags: FinalTags[];
  channels: ChannelRow[];
  /** How many links, and lines without one, the output has. */
  count: number;
  /** How many of them have been given the tags. */
  tagged: number;
  hints: Finding<ToolCodes>[];
  /** Lines that were left without tags come first. */
  reports: Report[];
  refusal?: Refusal<ToolCodes>;
}

const wishFor = (value: string): Wanted[Tag] => ({ value, escaped: encodeTag(value) });

/** Several values of a tag stand together here, as in their field. */
function wantedTags(settings: Settings): Wanted {
  const wanted: Wanted = Object.fromEntries(removedTags(settings).map((tag) => [tag, 'removed']));
  for (const tag of TAGS) {
    const value = enteredValues(settings, tag).join(', ');
    if (value) wanted[tag] = wishFor(value);
  }
  return wanted;
}

const addedLength = (wanted: Wanted): number =>
  Object.values(wanted).reduce((sum, wish) => sum + (typeof wish === 'object' ? wish.escaped.length : 0), 0);

/** In a list, a line that cannot be tagged stays as typed, so that the result still lines up with its source. */
function tagAll(links: Links, wanted: Wanted): Pick<Built, 'output' | 'reports'> {
  const skipped: Report[] = [];
  const noted: Report[] = [];
  const changes: Change[] = [];
  for (const entry of links.entries) {
    const { link } = entry;
    if (!link.ok || link.isSigned) {
      skipped.push({ entry, findings: link.ok ? link.notes : link.code === 'not-a-url' ? [NO_LINK] : [] });
      continue;
    }
    const { splices, notes } = tagLink(link, wanted);
    if (link.notes.length + notes.length > 0) noted.push({ entry, findings: [...link.notes, ...notes] });
    changes.push([entry, splices]);
  }
  const only = accepted(links.entries[0]?.link);
  const output = links.isSingle ? applySplices(only?.url.input ?? '', changes[0]?.[1] ?? []) : links.write(changes);
  return { output, reports: skipped.concat(noted) };
}

function finalTagsOf({ taggable }: Links, wanted: Wanted): FinalTags[] {
  return taggable.map((link) => {
    const [source, medium, campaign] = MAIN_TAGS.map((tag) => finalValue(wanted, tag, () => ownValue(link, tag)));
    return { source: source!, medium: medium!, campaign: campaign! };
  });
}

/** Several sources or media give the link, or the whole list, once for each pair. */
export function build(links: Links, settings: Settings): Built {
  const refuse = (refusal: Refusal<ToolCodes>): Built => ({ ...NOTHING_BUILT, refusal });
  const refusal = links.refusal ?? TAGS.map((tag) => refuseLongText(settings[tag])).find(Boolean);
  if (refusal) return refuse(refusal);
  const wanted = wantedTags(settings);
  const count = links.taggable.length;
  const [sources, media] = (['source', 'medium'] as const).map((tag) => {
    const values = enteredValues(settings, tag);
    return values.length > 1 && count > 0 ? values.map(wishFor) : [wanted[tag]];
  });
  const copies = sources!.length * media!.length;
  if (copies * links.entries.length > MAX_LINKS) return refuse(TOO_MANY_LINKS);
  const pairs = sources!.flatMap((source) => media!.map((medium): Wanted => ({ ...wanted, source, medium })));
  const added = pairs.reduce((sum, pair) => sum + addedLength(pair) * count, (copies - 1) * settings.url.length);
  if (added > MAX_ADDED_LENGTH) {
    return refuse({ ok: false, code: 'result-too-long', values: { limit: MAX_ADDED_LENGTH } });
  }

  const results = pairs.map((pair) => tagAll(links, pair));
  const finalTags = pairs.flatMap((pair) => finalTagsOf(links, pair));
  return {
    output: results.map(({ output }) => output).join(results[0]!.output.endsWith('\n') ? '' : '\n'),
    copies,
    finalTags,
    channels: channelRows(finalTags),
    count: copies * links.entries.length,
    tagged: addedLength(wanted) > 0 ? copies * count : 0,
    hints: findHints(links, wanted),
    reports: results[0]!.reports,
  };
}
