import { decodedValue, valueSpan, type Param, type ParsedUrl } from '../url/index.ts';
import { fromEpoch, SIGNATURE_FORMATS, type Read } from './signature-formats.ts';
import type { Signature } from './types.ts';

/** The shortest value that each name needs, which keeps the common `?s=word` off the slow path. */
const MIN_LENGTHS = new Map(
  SIGNATURE_FORMATS.flatMap(({ names, minLength = 1 }) => names.map((name) => [name, minLength])),
);

function isLongEnough(param: Param, minLength: number | undefined): boolean {
  return minLength !== undefined && param.end - valueSpan(param).start >= minLength;
}

function signatureAt({ start, end }: Param, vendor: string, covers: Signature['covers'], time: number): Signature {
  return { vendor, covers, span: { start, end }, ...(!Number.isNaN(time) && { expires: time }) };
}

/** `exp=1700000000~acl=/*~hmac=…`, under whatever name the site chose. */
function findAkamaiToken({ input }: ParsedUrl, params: readonly Param[]): Signature | undefined {
  for (const param of params) {
    const token = decodedValue(input, param, false);
    const expiry = /~hmac=[\da-f]{32}/i.test(token) && /(?:^|~)exp=(\d+)~/.exec(token);
    if (expiry) return signatureAt(param, 'Akamai', 'part', fromEpoch(expiry[1]!));
  }
  return undefined;
}

export function findSignature(url: ParsedUrl, params: readonly Param[]): Signature | undefined {
  const token = url.query?.includes('hmac') ? findAkamaiToken(url, params) : undefined;
  if (token || !params.some((param) => isLongEnough(param, MIN_LENGTHS.get(param.name)))) return token;
  const filled = new Map(
    params.filter((param) => isLongEnough(param, MIN_LENGTHS.get(param.name) ?? 1)).map((param) => [param.name, param]),
  );
  const read: Read = (name) => (filled.has(name) ? decodedValue(url.input, filled.get(name)!, false) : '');
  for (const { vendor, names, when, covers = 'unknown', expires } of SIGNATURE_FORMATS) {
    const holder = names.map((name) => filled.get(name)).find(Boolean);
    if (holder && (!when || when(read, url))) return signatureAt(holder, vendor, covers, expires?.(read) ?? NaN);
  }
  return undefined;
}
