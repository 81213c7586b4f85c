import type { Finding } from '../finding.ts';
import { decodedValue, readParams, SCRIPT_SCHEMES, type ParsedUrl } from '../url/index.ts';
import { MAX_LAYERS } from '../limits.ts';
import type { Span } from '../text/index.ts';
import type { Cleaning, DeadEnd, Removal, Signature, SparedCause, Tracker } from './types.ts';
import { findRedirector } from './unwrap.ts';
import type { CleaningCodes } from '../codes.ts';

function wrappedFindings({ hops, destination }: Cleaning): Finding<CleaningCodes>[] {
  if (!hops[0]) return [];
  const { vendor, url } = hops[0];
  const variant = hops.length > 1 ? 'layers' : undefined;
  const values = { vendor, host: destination.host!, count: hops.length };
  return [{ code: 'wrapped', variant, severity: 'info', span: url.spans.host, values }];
}

function affiliateFindings(url: ParsedUrl, { hops, destination, keptRedirect }: Cleaning): Finding<CleaningCodes>[] {
  const hop = keptRedirect ? { vendor: keptRedirect, url: destination } : hops.find(({ kind }) => kind === 'affiliate');
  if (!hop) return [];
  const span = hop.url.input === url.input ? url.spans.host : undefined;
  return [
    {
      code: 'affiliate',
      variant: keptRedirect ? 'kept' : undefined,
      severity: 'info',
      span,
      values: { vendor: hop.vendor },
    },
  ];
}

/** The recipient's address is one of several fields between bars. */
function recipientFindings(url: ParsedUrl): Finding<CleaningCodes>[] {
  const wrapper = findRedirector(url);
  if (!wrapper || !('recipient' in wrapper)) return [];
  const param = readParams(url.input, url.spans.query).find(({ name }) => name === wrapper.recipient);
  const fields = param ? decodedValue(url.input, param, false).split('|') : [];
  const address = fields.find((field) => field.includes('@'));
  if (!param || !address) return [];
  const span = { start: param.start, end: param.end };
  return [
    { code: 'personal-id', variant: 'address', severity: 'warning', span, values: { vendor: wrapper.vendor, address } },
  ];
}

function deadEndFinding({ cause, vendor, scheme = '' }: DeadEnd, span: Span | undefined): Finding<CleaningCodes> {
  const values = { vendor, scheme, limit: MAX_LAYERS };
  if (SCRIPT_SCHEMES.has(scheme))
    return { code: 'dangerous-scheme', variant: 'wrapped', severity: 'danger', span, values };
  if (cause === 'not-web' || cause === 'too-deep')
    return { code: 'wrapped', variant: cause, severity: 'warning', span, values };
  return { code: 'short-link', variant: cause === 'short' ? undefined : cause, severity: 'info', span, values };
}

function signatureFindings({ vendor, expires, span }: Signature, now: number): Finding<CleaningCodes>[] {
  const signed = { code: 'signed', severity: 'info', span } as const;
  const withoutDate: Finding<CleaningCodes> = {
    ...signed,
    variant: vendor ? undefined : 'general',
    values: { vendor },
  };
  if (expires === undefined) return [withoutDate];
  if (expires > now) return [{ ...signed, variant: vendor ? 'until' : 'general-until', values: { vendor, expires } }];
  return [withoutDate, { code: 'expired', severity: 'warning', span, values: { expires } }];
}

const isByChoice = (cause: SparedCause): boolean => cause === 'own-rule' || cause === 'kept-kind';

/** The other causes have a finding of their own: about the signature, the redirect or the personal id. */
const EXPLAINED_CAUSES = ['inner-address', 'exception', 'holds-another', 'own-rule', 'kept-kind'] as const;

/** One finding for each cause, about the first tracker that it decided. */
function decisionFindings({ removals, spared }: Cleaning): Finding<CleaningCodes>[] {
  const about = ({ span, key }: Tracker) => ({ severity: 'info', span, values: { key } }) as const;
  const findings: Finding<CleaningCodes>[] = [];
  for (const variant of EXPLAINED_CAUSES) {
    const tracker = spared.find(({ cause }) => cause === variant);
    if (tracker) findings.push({ code: 'spared', variant, ...about(tracker) });
  }
  const removal = removals.find(({ byOwnRule, putBack }) => byOwnRule && !putBack);
  return removal ? [...findings, { code: 'own-removal', ...about(removal) }] : findings;
}

/** One finding for each fate, about the first id that met it: the list of removals has the rest. */
function personalIdFindings({ removals, spared }: Cleaning): Finding<CleaningCodes>[] {
  const report = (trackers: Tracker[], variant?: 'put-back' | 'spared' | 'kept'): Finding<CleaningCodes>[] => {
    const id = trackers.find(({ kind }) => kind === 'person');
    return id ? [{ code: 'personal-id', variant, severity: 'warning', span: id.span, values: { key: id.key } }] : [];
  };
  return [
    ...report(removals.filter(({ putBack }) => !putBack)),
    ...report(
      removals.filter(({ putBack }) => putBack),
      'put-back',
    ),
    ...report(
      spared.filter(({ cause }) => !isByChoice(cause)),
      'spared',
    ),
    ...report(
      spared.filter(({ cause }) => isByChoice(cause)),
      'kept',
    ),
  ];
}

/** The removals that get a finding. The others are only listed. */
const isNoted = ({ kind, byOwnRule }: Removal): boolean => kind === 'person' || byOwnRule;

/** Spans refer to `url.input`. What lies inside a wrapper has none. */
export function cleaningFindings(url: ParsedUrl, cleaning: Cleaning, now: number): Finding<CleaningCodes>[] {
  const { hops, destination, deadEnd, signature, keptRedirect, removals, spared } = cleaning;
  // Each finding tells of one of these, and most links have none.
  if (!(hops[0] ?? deadEnd ?? signature ?? keptRedirect ?? spared[0] ?? removals.find(isNoted))) return [];
  const about = (layer: ParsedUrl, findings: Finding<CleaningCodes>[]): Finding<CleaningCodes>[] =>
    layer.input === url.input ? findings : findings.map((finding) => ({ ...finding, span: undefined }));
  const layers = [...hops.map((hop) => hop.url), destination];
  return [
    ...wrappedFindings(cleaning),
    ...affiliateFindings(url, cleaning),
    ...layers.flatMap((layer) => about(layer, recipientFindings(layer))),
    ...about(destination, [
      ...(deadEnd ? [deadEndFinding(deadEnd, destination.spans.host)] : []),
      ...(signature ? signatureFindings(signature, now) : []),
      ...personalIdFindings(cleaning),
      ...decisionFindings(cleaning),
    ]),
  ];
}
