import { trackerLookup } from '../../../core/clean/index.ts';
import type { Inspection, Inspector } from '../../../core/inspect.ts';
import { standAlone } from '../../../core/intake/index.ts';
import { mayHaveProtocol } from '../../../core/purposes/index.ts';
import {
  decodedKey,
  domainName,
  isSpecial,
  unicodeHost,
  type DomainParts,
  type ParsedUrl,
} from '../../../core/url/index.ts';
import { createTranslator, type Messages, type Translator } from '../../../i18n/format.ts';
import { localAndRelative } from '../../../i18n/times.ts';
import type { Breakdown } from '../breakdown.ts';
import type { Overview } from '../overview.ts';

export interface ParserInspector extends Inspector {
  /** Absent until the Public Suffix List is there. */
  splitDomain?: Split;
}

type Split = (host: string) => DomainParts;

const LONGEST_FACT = 160;

const inUnicode = (url: ParsedUrl, host: string): string => unicodeHost({ ...url, host });

/** The host of an app's link, such as `totp` in `otpauth://totp/`, is no site. */
function siteOf(
  { cleaning: { destination }, purpose }: Inspection,
  splitDomain: Split,
  isDeceptive: boolean,
): Overview['site'] {
  if (!destination.host || !(isSpecial(destination.scheme) || purpose.code === 'database')) return undefined;
  const host = domainName(destination);
  const name = (host && splitDomain(host).registrable) || destination.host;
  const readable = inUnicode(destination, name);
  return { name, readable: readable === name || isDeceptive ? undefined : readable };
}

function splitOf(t: Translator, url: ParsedUrl, splitDomain: Split): Overview['split'] {
  const host = domainName(url);
  const parts = host ? splitDomain(host) : undefined;
  if (!parts?.registrable) return [];
  const names = (['subdomain', 'domain', 'suffix'] as const).filter((name) => parts[name]);
  return names.map((name) => [t(`field.${name}`), inUnicode(url, parts[name])]);
}

export function overviewOf(
  breakdown: Breakdown,
  inspection: Inspection,
  { rules, now, protocols, splitDomain }: ParserInspector,
  locale: string,
  messages: Messages,
): Overview {
  const t = createTranslator(locale, messages);
  const { listed, pairs, url } = breakdown;
  const { cleaning } = inspection;
  const purpose = protocols.length === 0 && mayHaveProtocol(cleaning.destination) ? undefined : inspection.purpose;
  const isWrapped = cleaning.hops.length > 0;
  const findings = [...inspection.findings, ...inspection.destinationFindings];
  const isDeceptive = findings.some(({ code }) => code === 'lookalike-host');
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
    awaitsSite: !splitDomain,
    site: splitDomain && siteOf(inspection, splitDomain, isDeceptive),
    purpose: purpose?.code,
    title: purpose ? t.pieces(purpose.title.key, purpose.title.values) : [],
    facts: (purpose?.facts ?? []).map(({ label, text, time }) => [
      t(label),
      time ? localAndRelative(locale, time, now) : shortened(text),
    ]),
    hasDanger: findings.some(({ severity }) => severity === 'danger'),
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
    split: splitDomain ? splitOf(t, url, splitDomain) : [],
  };
}
