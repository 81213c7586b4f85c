import { mayCarry } from '../carried.ts';
import { cleaningFindings } from '../clean/index.ts';
import { byGravity, type AnyFinding } from '../finding.ts';
import { inflate } from '../encoding/index.ts';
import { urlFindings } from '../findings/index.ts';
import { inspect } from '../inspect.ts';
import { mayHaveProtocol } from '../purposes/index.ts';
import type { Rulebook } from '../rules/index.ts';
import { isWorthSearching } from '../secrets/index.ts';
import { SPECIALISTS } from '../specialists.ts';
import type { ParseFailure } from '../url/index.ts';
import type { CleanedLink } from './clean-link.ts';
import type { Entry } from './entry.ts';
import { foundFaults } from './found-faults.ts';

export interface Examiner {
  rules: Rulebook;
  now: number;
}

/** Most links have no wrapper, protocol, inner address or secret, and so need only the two quick parts of an inspection. */
function parserFindings({ url, cleaning }: CleanedLink, { rules, now }: Examiner): AnyFinding[] {
  if (cleaning.hops.length === 0 && !mayHaveProtocol(url) && !mayCarry(url) && !isWorthSearching(url.input))
    return [...urlFindings(url), ...cleaningFindings(url, cleaning, now)];
  const { findings, destinationFindings } = inspect(url, { rules, now, inflate, specialists: SPECIALISTS });
  return [...findings, ...destinationFindings];
}

/** The findings about a link, gravest first. */
export function examine(entry: Entry, link: CleanedLink | ParseFailure, examiner: Examiner): AnyFinding[] {
  if (!link.ok) return [{ code: 'invalid', severity: 'warning' }];
  const label = entry.isInLabel ? undefined : entry.label;
  return [...parserFindings(link, examiner), ...foundFaults(link.cleaning, label)].sort(byGravity);
}
