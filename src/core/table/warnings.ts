import { cleaningFindings } from '../clean/index.ts';
import type { Finding } from '../finding.ts';
import { dangerFindings } from '../findings/index.ts';
import { percentDecode } from '../encoding/index.ts';
import { addressFindings, matchEmails } from '../secrets/index.ts';
import { foundFaults } from './found-faults.ts';
import type { CleanedLink } from './clean-link.ts';
import type { CheckCodes, CleaningCodes, UrlCodes } from '../codes.ts';

type Warning = Finding<CheckCodes | CleaningCodes | UrlCodes>;
export type Warn = (link: CleanedLink, label?: string) => Warning[];

const AT_SIGN = /@|%40/;

/** What is still wrong with a link after cleaning. It needs the Public Suffix List, so pages pass it in when they have it. */
export function findWarnings({ url, cleaning }: CleanedLink, label?: string): Warning[] {
  const { destination, deadEnd, spared, removals } = cleaning;
  const warnings: Warning[] = [...dangerFindings(destination), ...foundFaults(cleaning, label)];
  if (AT_SIGN.test(cleaning.text))
    warnings.push(...addressFindings(destination, [...matchEmails(percentDecode(cleaning.text))]));
  if (!deadEnd && spared.length === 0 && !removals.some(({ putBack }) => putBack)) return warnings;
  // An id that stays for its unclear end is as much there as one that the page needs.
  const left = {
    ...cleaning,
    hops: [],
    removals: [],
    spared: [
      ...spared,
      ...removals.filter(({ putBack }) => putBack).map((removal) => ({ ...removal, cause: 'holds-another' as const })),
    ],
    signature: undefined,
  };
  const isWarning = ({ code, severity }: Warning): boolean => severity !== 'info' || code === 'short-link';
  return warnings.concat(cleaningFindings(url, left, 0).filter(isWarning));
}
