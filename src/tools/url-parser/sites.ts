// What needs the Public Suffix List. Apart from the answer, whose code the repairs share, so that they do not wait for the list.
import { domainName, isSpecial, splitDomain, unicodeHost, type ParsedUrl } from '../../core/url/index.ts';
import type { Translator } from '../../i18n/format.ts';
import type { ReadingInspection } from './answer/inspection.ts';
import type { Place } from './overview.ts';

const inUnicode = (url: ParsedUrl, host: string): string => unicodeHost({ ...url, host });

/** The host of an app's link, such as `totp` in `otpauth://totp/`, is no site. */
function siteOf(inspection: ReadingInspection): Place['site'] {
  const {
    cleaning: { destination },
    purpose,
    awaits,
    findings,
    destinationFindings,
  } = inspection;
  if (!destination.host || !(isSpecial(destination.scheme) || purpose.code === 'database')) return undefined;
  const host = domainName(destination);
  const name = (host && splitDomain(host).registrable) || destination.host;
  const readable = inUnicode(destination, name);
  const mayDeceive =
    awaits.siteFindings || [...findings, ...destinationFindings].some(({ code }) => code === 'lookalike-host');
  return { name, readable: readable === name || mayDeceive ? undefined : readable };
}

function splitOf(t: Translator, url: ParsedUrl): Place['split'] {
  const host = domainName(url);
  const parts = host ? splitDomain(host) : undefined;
  if (!parts?.registrable) return [];
  const names = (['subdomain', 'domain', 'suffix'] as const).filter((name) => parts[name]);
  return names.map((name) => [t(`field.${name}`), inUnicode(url, parts[name])]);
}

export function placeOf(inspection: ReadingInspection, t: Translator): Place {
  return { site: siteOf(inspection), split: splitOf(t, inspection.breakdown.url) };
}
