import type { JWK } from 'jose';
import { decodeBase64, decodeUtf8, encodeBase64, encodeUtf8 } from '../../core/encoding/index.ts';

export interface Secret {
  bytes: Uint8Array;
  /** How the text was read, where that is worth saying. */
  reading?: 'trimmed' | 'base64';
}

export type Keys =
  | { kind: 'jwk'; keys: JWK[] }
  | { kind: 'der'; keys: Uint8Array[] }
  | { kind: 'secret'; keys: Secret[] }
  | { kind: 'private' | 'unreadable' };

/** PEM, a JWK, an SSH key or .NET's XML. */
const KEY_TEXT =
  /BEGIN [A-Z\d ]{0,30}(?:KEY|CERTIFICATE)|kty\\?["']?\s?:|ssh-(?:rsa|ed25519) |ecdsa-sha2-|<RSAKeyValue/;
/** As copied from source code, with the comma or semicolon after it. */
const QUOTED = /^["'`“„‘](.*)["'`”“’][,;]?$/s;
const PEM_BODY = /-{5}BEGIN [A-Z ]{1,30}-{5}([^-]*)/g;
const [INTEGER, BIT_STRING, SEQUENCE] = [0x02, 0x03, 0x30];
/** The AlgorithmIdentifier of rsaEncryption (RFC 3279, section 2.3.1). */
const RSA_IDENTIFIER = [SEQUENCE, 13, 6, 9, 0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 1, 1, 1, 5, 0];
const MAX_DER_BYTES = 0xff00;

/** The tag of the first member, if the bytes are exactly one DER sequence. */
function firstTag(bytes: Uint8Array): number | undefined {
  const [tag, first = 0] = bytes;
  // Above 0x80, the first byte of a length counts the bytes that follow it and hold the length.
  const start = first > 0x80 ? 2 + (first - 0x80) : 2;
  const length = first > 0x80 ? bytes.subarray(2, start).reduce((sum, byte) => sum * 256 + byte, 0) : first;
  return tag === SEQUENCE && start + length === bytes.length ? bytes[start] : undefined;
}

const isDer = (bytes: Uint8Array): boolean => [INTEGER, SEQUENCE].includes(firstTag(bytes) ?? 0);

/** Anyone can sign with a public key as the secret, so a match would prove nothing (RFC 8725, section 2.1). */
export const isKeyMaterial = (bytes: Uint8Array): boolean => isDer(bytes) || KEY_TEXT.test(decodeUtf8(bytes) ?? '');

function der(tag: number, content: number[]): number[] {
  const { length } = content;
  const size = length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return [tag, ...size, ...content];
}

/** The Base64 of an SPKI key or certificate. Web Crypto does not read PKCS #1, so that is wrapped as SPKI. */
export function pemBody(bytes: Uint8Array): string {
  if (firstTag(bytes) !== INTEGER || bytes.length > MAX_DER_BYTES) return encodeBase64(bytes);
  return encodeBase64(Uint8Array.from(der(SEQUENCE, [...RSA_IDENTIFIER, ...der(BIT_STRING, [0, ...bytes])])));
}

function jwksIn(text: string): JWK[] {
  try {
    const json = JSON.parse(text);
    return [json.keys instanceof Array ? json.keys : json].flat().filter((key) => typeof key?.kty === 'string');
  } catch {
    return [];
  }
}

/** Tells the kind of key from the text alone, never from the token that it is meant to check. */
export function readKeys(typed: string): Keys {
  const text = typed.trim().replace(QUOTED, '$1');
  const jwks = jwksIn(text);
  if (jwks.length > 0) return { kind: 'jwk', keys: jwks };

  // Environment files and JSON write a key's line breaks as `\n`.
  const unescaped = text.replace(/\\[nr]/g, '\n').replaceAll('\\/', '/');
  const decoded = decodeBase64(unescaped);
  if (decoded && isDer(decoded)) return { kind: 'der', keys: [decoded] };
  if (decoded && isKeyMaterial(decoded)) return readKeys(decodeUtf8(decoded)!);
  if (KEY_TEXT.test(text)) {
    if (text.includes('PRIVATE KEY')) return { kind: 'private' };
    const keys = [...unescaped.matchAll(PEM_BODY)].flatMap(([, body]) => decodeBase64(body!) ?? []).filter(isDer);
    return keys.length > 0 ? { kind: 'der', keys } : { kind: 'unreadable' };
  }

  const keys: Secret[] = [{ bytes: encodeUtf8(typed) }];
  if (text !== typed) keys.push({ bytes: encodeUtf8(text), reading: 'trimmed' });
  if (decoded) keys.push({ bytes: decoded, reading: 'base64' });
  return { kind: 'secret', keys: keys.filter(({ bytes }) => bytes.length > 0) };
}
