import { trackerLookup } from '../../../core/clean/index.ts';
import type { Inspection, Inspector } from '../../../core/inspect.ts';
import { standAlone } from '../../../core/intake/index.ts';
import { decodedKey } from '../../../core/url/index.ts';
import type { Translator } from '../../../i18n/format.ts';
import { localAndRelative } from '../../../i18n/times.ts';
import type { Breakdown } from '../breakdown.ts';
import type { Overview } from '../overview.ts';

const LONGEST_FACT = 160;

export function overviewOf(
  breakdown: Breakdown,
  inspection: Inspection,
  { rules, now }: Inspector,
  locale: string,
  t: Translator,
): Overview {
  const { listed, pairs } = breakdown;
  const { cleaning, awaits } = inspection;
  const purpose = awaits.protocols ? undefined : inspection.purpose;
  const isWrapped = cleaning.hops.length > 0;
  const findings = [...inspection.findings, ...inspection.destinationFindings];
  const hasDanger = findings.some(({ severity }) => severity === 'danger');
  const trackerOf = trackerLookup(listed, rules);
  const trackers: Overview['trackers'] = [];
  const meanings = new Map<string, string>();
  for (const pair of pairs) {
    const key = decodedKey(listed.input, pair);
    const [tracker, meaning] = [trackerOf(pair), isWrapped ? undefined : purpose?.explain(key)];
    if (tracker) trackers.push([key, tracker.vendor ?? '']);
    if (meaning) meanings.set(key, t(meaning));
  }
  const putBackCount = cleaning.removals.filter(({ putBack }) => putBack).length;
  const shortened = (text = ''): string => (text.length > LONGEST_FACT ? `${text.slice(0, LONGEST_FACT)}…` : text);
  return {
    purpose: purpose?.code,
    title: purpose ? t.pieces(purpose.title.key, purpose.title.values) : [],
    facts: (purpose?.facts ?? []).map(({ label, text, time }) => [
      t(label),
      time ? localAndRelative(locale, time, now) : shortened(text),
    ]),
    hasDanger,
    isCleared: !hasDanger && !awaits.siteFindings && !awaits.protocols && !awaits.openJson,
    cleaned: standAlone(breakdown, cleaning.text),
    password: cleaning.destination.spans.password,
    status: cleaning.status,
    isWrapped,
    trackerCount: Math.max(trackers.length, cleaning.removals.length + cleaning.spared.length),
    removedCount: cleaning.removals.length - putBackCount,
    putBackCount,
    trackers,
    meanings: [...meanings],
    partLabels: Object.fromEntries(Object.entries(purpose?.partLabels ?? {}).map(([part, label]) => [part, t(label)])),
  };
}
