// Each vendor's way of signing a link, and of saying when the signature ends.
import { decodeBase64, decodeUtf8 } from '../encoding/index.ts';
import { words } from '../text/index.ts';
import type { ParsedUrl } from '../url/index.ts';
import type { Signature } from './types.ts';

/** Gives a parameter's decoded value, which is empty when there is none. */
export type Read = (name: string) => string;

interface Format {
  vendor: string;
  /** The parameters that may hold the signature. */
  names: readonly string[];
  /** Of the value. The same for every format that shares a name. */
  minLength?: number;
  covers?: Signature['covers'];
  when?: (read: Read, url: ParsedUrl) => unknown;
  /** Epoch milliseconds, or NaN. */
  expires?: (read: Read) => number;
}

const SECOND = 1000;
/** Shorter than this, a value of `sign` is more likely a word. */
const MIN_DIGEST_LENGTH = 16;
const MD5_LENGTH = 32;

export const fromEpoch = (seconds: string): number => (/^\d{9,11}$/.test(seconds) ? Number(seconds) * SECOND : NaN);
const fromExpires = (read: Read): number => fromEpoch(read('expires'));

/** A time without a zone is UTC in these formats, but local time to `Date.parse`. */
function fromIsoDate(date: string): number {
  const match = /^(\d{4}-\d\d-\d\d)(?:T([\d:.]+)(Z|[+-]\d\d:\d\d)?)?$/.exec(date);
  return match ? Date.parse(`${match[1]}T${match[2] ?? '00:00'}${match[3] ?? 'Z'}`) : NaN;
}

/** Version 4 signatures give the time of signing and a lifetime in seconds. */
const fromLifetime = (prefix: string) => (read: Read) => {
  const signed = read(`${prefix}-date`).replace(/^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\dZ)$/, '$1-$2-$3:$4:$5');
  const lifetime = read(`${prefix}-expires`);
  return /^\d{1,10}$/.test(lifetime) ? fromIsoDate(signed) + Number(lifetime) * SECOND : NaN;
};

/** A custom policy is JSON in Base64, with `_` for `=` and `~` for `/`. */
function fromCloudFrontPolicy(read: Read): number {
  const bytes = decodeBase64(read('policy').replaceAll('_', '=').replaceAll('~', '/'));
  const policy = (bytes && decodeUtf8(bytes)) ?? '';
  return fromEpoch(/"DateLessThan"\s*:\s*\{\s*"AWS:EpochTime"\s*:\s*(\d+)/.exec(policy)?.[1] ?? '');
}

/** A link that was signed with a user delegation key ends when that key does, at the latest. */
function fromAzureDates(read: Read): number {
  const times = ['se', 'ske'].map((name) => fromIsoDate(read(name))).filter(Number.isFinite);
  return times.length > 0 ? Math.min(...times) : NaN;
}

/** imgix puts an MD5 digest in `s`. Others who resize images do the same, some with SHA-1. */
const hasImageDigest = (read: Read): boolean => /^(?:[\da-f]{32}|[\da-f]{40})$/.test(read('s'));
const IMAGE = /\.(?:avif|gif|jpe?g|png|webp)$/i;

/** The first that fits names the vendor. */
export const SIGNATURE_FORMATS: readonly Format[] = [
  { vendor: 'AWS', names: ['x-amz-signature'], covers: 'all', expires: fromLifetime('x-amz') },
  { vendor: 'AWS', names: ['signature'], when: (read) => read('awsaccesskeyid'), covers: 'part', expires: fromExpires },
  // A custom policy names what it covers, and may do so with wildcards.
  {
    vendor: 'CloudFront',
    names: ['signature'],
    when: (read) => read('key-pair-id') && read('policy'),
    expires: fromCloudFrontPolicy,
  },
  {
    vendor: 'CloudFront',
    names: ['signature'],
    when: (read) => read('key-pair-id'),
    covers: 'all',
    expires: fromExpires,
  },
  { vendor: 'Google Cloud', names: ['x-goog-signature'], covers: 'all', expires: fromLifetime('x-goog') },
  {
    vendor: 'Google Cloud',
    names: ['signature'],
    when: (read) => read('googleaccessid'),
    covers: 'part',
    expires: fromExpires,
  },
  { vendor: 'Google Cloud', names: ['signature'], when: (read) => read('keyname'), expires: fromExpires },
  { vendor: 'Google Cloud', names: ['token'], when: (_, { host }) => /\.googleapis\.com\.?$/.test(host ?? '') },
  { vendor: 'Azure', names: ['sig'], when: (read) => read('sv'), covers: 'part', expires: fromAzureDates },
  { vendor: 'Alibaba Cloud', names: ['x-oss-signature'], covers: 'all', expires: fromLifetime('x-oss') },
  {
    vendor: 'Alibaba Cloud',
    names: ['signature'],
    when: (read) => read('ossaccesskeyid'),
    covers: 'part',
    expires: fromExpires,
  },
  {
    vendor: 'imgix',
    names: ['s'],
    minLength: MD5_LENGTH,
    when: (read, url) => hasImageDigest(read) && (read('ixlib') || /\.imgix\.net\.?$/.test(url.host ?? '')),
    covers: 'all',
    expires: fromExpires,
  },
  {
    vendor: 'Discord',
    names: ['hm'],
    when: (_, { host }) => /\.discordapp\.(?:com|net)$/.test(host ?? ''),
    expires: (read) => fromEpoch(String(parseInt(read('ex'), 16))),
  },
  { vendor: 'OAuth 1', names: ['oauth_signature'], covers: 'all' },
  {
    vendor: '',
    names: words('signature sig hmac x-signature q-signature __token__ hdnts'),
    expires: (read) => fromEpoch(read('expires') || read('x-expires') || read('expire') || read('exp')),
  },
  { vendor: '', names: ['sign'], minLength: MIN_DIGEST_LENGTH, expires: fromExpires },
  // Elsewhere such an `s` is a forum's session.
  {
    vendor: '',
    names: ['s'],
    minLength: MD5_LENGTH,
    when: (read, { path }) => hasImageDigest(read) && IMAGE.test(path),
  },
];
