import type { CheckCodes } from '../codes.ts';
import type { Finding } from '../finding.ts';
import type { ParsedUrl } from '../url/index.ts';
import { doubleEncoded, malformedEscape } from './escapes.ts';
import { invisibleCharacter } from './invisible.ts';
import { obfuscatedIp } from './ip.ts';
import { keyFindings } from './keys.ts';
import { tooLong } from './length.ts';
import { dangerousScheme } from './scheme.ts';

export const SPELLING_DANGERS = [dangerousScheme, obfuscatedIp, invisibleCharacter];

/** Slips in the escapes, the keys and the length. */
export function slipFindings(url: ParsedUrl): Finding<CheckCodes>[] {
  return [malformedEscape(url), doubleEncoded(url), ...keyFindings(url), tooLong(url)].filter(
    (finding) => finding !== undefined,
  );
}

/** What can be told from a URL's characters alone. */
export function spellingFindings(url: ParsedUrl): Finding<CheckCodes>[] {
  return [...SPELLING_DANGERS.flatMap((check) => check(url) ?? []), ...slipFindings(url)];
}
