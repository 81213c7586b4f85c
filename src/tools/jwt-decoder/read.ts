import { claimTime, jsonMember, type JsonValue, type ReadableJwt } from '../../core/encoding/index.ts';
import type { Finding } from '../../core/finding.ts';
import { refuseLongText } from '../../core/limits.ts';
import { repeatedKeys } from '../../core/url/index.ts';
import { ALGORITHMS, isSignatureSize } from './algorithms.ts';
import { findToken, type Found, type Unread } from './find.ts';
import type { ToolCodes } from './message-codes.ts';

export interface Reading extends Found {
  /** Those that do not depend on the clock. */
  findings: Finding<ToolCodes>[];
}

/** As seconds this is the year 5138, and as milliseconds 1973. */
const LOOKS_LIKE_MILLISECONDS = 1e11;

function* contentFindings({ kind, algorithm, header, payload, signature }: ReadableJwt): Generator<Finding<ToolCodes>> {
  const known = ALGORITHMS.get(algorithm);
  const count = signature.bytes.length;
  if (kind === 'unsecured') yield { code: 'unsecured', severity: 'danger' };
  else if (known && !isSignatureSize(known, count))
    yield { code: 'signature-size', severity: 'warning', values: { algorithm, count } };
  if (payload.isCompressed) yield { code: 'compressed', severity: 'info' };
  for (const { json } of [header, payload]) {
    const [name] = repeatedKeys(json.members.map((member) => member.name));
    if (name !== undefined) yield { code: 'duplicate-key', severity: 'warning', values: { name } };
  }
  for (const name of ['exp', 'nbf', 'iat']) {
    const claim = jsonMember(payload.json, name);
    if (!claim) continue;
    if (claimTime(claim) === undefined) yield { code: 'bad-time', severity: 'warning', values: { name } };
    else if (Number(claim.text) >= LOOKS_LIKE_MILLISECONDS)
      yield { code: 'bad-time', variant: 'milliseconds', severity: 'warning', values: { name } };
  }
}

/** Undefined for blank text. */
export function readToken(typed: string): Reading | Unread | undefined {
  if (typed.trim() === '') return undefined;
  const found = refuseLongText(typed) ?? findToken(typed);
  if (!found.ok) return found;
  const { jwt, token, more } = found;
  const findings: Finding<ToolCodes>[] =
    jwt.kind === 'encrypted' ? [{ code: 'encrypted', severity: 'info' }] : [...contentFindings(jwt)];
  if (more) findings.push({ code: 'several-tokens', severity: 'info' });
  else if (token !== typed.trim()) findings.push({ code: 'input-repaired', severity: 'info' });
  return { ...found, findings };
}

/** Whatever could be read, also of a token that is refused. */
export function partsOf(result: Reading | Unread | undefined): { header?: JsonValue; payload?: JsonValue } {
  const parts = result?.ok ? result.jwt : result;
  return { header: parts?.header?.json, payload: parts && 'payload' in parts ? parts.payload?.json : undefined };
}

/** https://www.rfc-editor.org/rfc/rfc7519#section-4.1.4 */
export function findingsAt({ jwt, findings }: Reading, now: number): Finding<ToolCodes>[] {
  if (jwt.kind === 'encrypted') return findings;
  const [expiry, start] = ['exp', 'nbf'].map((name) => claimTime(jsonMember(jwt.payload.json, name)));
  const timed: Finding<ToolCodes>[] = [];
  if (expiry !== undefined && now >= expiry)
    timed.push({ code: 'expired', severity: 'warning', values: { time: expiry } });
  if (start !== undefined && now < start)
    timed.push({ code: 'not-yet-valid', severity: 'warning', values: { time: start } });
  return [...timed, ...findings];
}
