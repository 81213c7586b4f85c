export interface Algorithm {
  family: 'hmac' | 'rsa' | 'pss' | 'ecdsa' | 'eddsa';
  keyType: 'oct' | 'RSA' | 'EC' | 'OKP';
  /** The sizes that its signature can have, in bytes. For RSA, those of the usual keys. */
  sizes: number[];
}

const RSA_SIZES = [128, 256, 384, 512, 1024];

/** RFC 7518, section 3.1, and RFC 8037. */
export const ALGORITHMS: ReadonlyMap<string, Algorithm> = new Map([
  ...[256, 384, 512].flatMap((bits): [string, Algorithm][] => [
    [`HS${bits}`, { family: 'hmac', keyType: 'oct', sizes: [bits / 8] }],
    [`RS${bits}`, { family: 'rsa', keyType: 'RSA', sizes: RSA_SIZES }],
    [`PS${bits}`, { family: 'pss', keyType: 'RSA', sizes: RSA_SIZES }],
    [`ES${bits}`, { family: 'ecdsa', keyType: 'EC', sizes: [bits === 512 ? 132 : bits / 4] }],
  ]),
  ['EdDSA', { family: 'eddsa', keyType: 'OKP', sizes: [64, 114] }],
  ['Ed25519', { family: 'eddsa', keyType: 'OKP', sizes: [64] }],
]);

/** An RSA signature is as long as its key, and a rarer key is still a multiple of 512 bits. */
export function isSignatureSize({ keyType, sizes }: Algorithm, bytes: number): boolean {
  return sizes.includes(bytes) || (keyType === 'RSA' && bytes > 0 && bytes % 64 === 0);
}
