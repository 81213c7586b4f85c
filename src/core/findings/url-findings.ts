import { byGravity, type Finding } from '../finding.ts';
import type { ParsedUrl } from '../url/index.ts';
import { WORTH_DECODING } from './invisible.ts';
import { mayPose } from './sieve.ts';
import { siteFindings } from './site-findings.ts';
import { slipFindings, SPELLING_DANGERS, spellingFindings } from './spelling-findings.ts';
import type { CheckCodes } from '../codes.ts';

/** What is wrong with how a URL is written, gravest first and each kind once. Spans and fixes refer to `url.input`. */
export function urlFindings(url: ParsedUrl): Finding<CheckCodes>[] {
  return (isPlain(url) ? slipFindings(url) : [...siteFindings(url), ...spellingFindings(url)]).sort(byGravity);
}

/** Most links: an ordinary name in ASCII, no user, and nothing that could decode to an invisible character. */
const isPlain = (url: ParsedUrl): boolean =>
  url.hostKind === 'domain' && !mayPose(url) && !WORTH_DECODING.test(url.input);

/** Those of the findings that can harm a reader, quickly enough for a million links. */
export function dangerFindings(url: ParsedUrl): Finding<CheckCodes>[] {
  if (isPlain(url)) return [];
  return [...siteFindings(url), ...SPELLING_DANGERS.flatMap((check) => check(url) ?? [])].filter(
    ({ severity }) => severity !== 'info',
  );
}
