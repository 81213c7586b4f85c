import type { Finding, Refusal } from '../../core/finding.ts';
import { refuseLongText } from '../../core/limits.ts';
import { endsInANumber, MAX_PORT } from '../../core/url/index.ts';
import { canonical, hostMask, parseAddress, type Address } from './address.ts';
import type { ToolCodes } from './message-codes.ts';
import { isTorn, LOOKS_LIKE_ADDRESS, piecesOf, wordsOf, type Pieces } from './words.ts';

export interface Reading {
  ok: true;
  address: Address;
  prefix?: number;
  port?: string;
  zone?: string;
  findings: Finding<ToolCodes>[];
}

const FOUR_DECIMALS = /^\d+\.\d+\.\d+\.\d+$/;
/** `10.0.0.1-20` */
const RANGE = /\.\d+[-–]\d/;
const STARTS_AS_IPV4 = /^\d+\.\d+\./;
/** A netmask or a wildcard mask. No host's address starts so. */
const STARTS_AS_MASK = /^(?:255|0)\./;
/** Routers read `10/8` as 10.0.0.0/8, where a browser's `10` is 0.0.0.10. */
const SHORT_NETWORK = /^\d{1,3}(?:\.\d+){0,2}$/;

const refuse = (code: ToolCodes['refusals'][number], text: string): Refusal<ToolCodes> => ({
  ok: false,
  code,
  values: { text },
});

interface Mask {
  prefix: number;
  isWildcard?: boolean;
}

function readMask(mask: string, { bits, value }: Address): Mask | Refusal<ToolCodes> {
  if (!FOUR_DECIMALS.test(mask) || bits !== 32)
    return /^\d+$/.test(mask) && Number(mask) <= bits
      ? { prefix: Number(mask) }
      : { ok: false, code: 'ip-prefix', values: { text: mask, bits } };
  const parsed = parseAddress(mask);
  if (typeof parsed === 'string') return refuse('ip-mask', mask);
  const wildcards = Array.from({ length: bits + 1 }, (_, prefix) => hostMask(bits, prefix));
  const asWildcard = wildcards.indexOf(parsed.value);
  const asNetmask = wildcards.indexOf(hostMask(bits, 0) - parsed.value);
  const fitting = [asNetmask, asWildcard].filter((prefix) => prefix >= 0);
  if (fitting.length === 0) return refuse('ip-mask', mask);
  // All zeros and all ones fit both ways. With 0.0.0.0 they mean every address, and with any other that one host.
  const prefix = value === 0n ? Math.min(...fitting) : Math.max(...fitting);
  return { prefix, isWildcard: prefix !== asNetmask };
}

function spellingFindings(text: string, address: Address): Finding<ToolCodes>[] {
  const values = { text, address: canonical(address) };
  if (address.bits === 128 || text.replace(/\.$/, '') === values.address) return [];
  if (!FOUR_DECIMALS.test(text)) return [{ code: 'obfuscated-ip', severity: 'warning', values }];
  const decimal = text.split('.').map(Number).join('.');
  return decimal === values.address
    ? [{ code: 'leading-zero', variant: 'same', severity: 'info' }]
    : [{ code: 'leading-zero', severity: 'warning', values: { ...values, decimal } }];
}

function readPieces({ host, port, mask }: Pieces): Reading | Refusal<ToolCodes> {
  const bare = host.replace(/^\[(.*)\]$/, '$1');
  if (/[[\]]/.test(bare)) return refuse('ip-bracket', host);
  const isIPv6 = bare.includes(':');
  const [text = '', zone] = isIPv6 ? bare.split('%', 2) : [bare];
  if (RANGE.test(text)) return refuse('ip-several', text);
  if (!isIPv6 && !endsInANumber(text) && !STARTS_AS_IPV4.test(text)) return refuse('ip-name', text);
  const address = parseAddress(text);
  if (typeof address === 'string')
    return refuse(FOUR_DECIMALS.test(text) && address === 'IPv4-non-numeric-part' ? 'ip-octal' : address, text);
  if (port && !(/^\d+$/.test(port) && Number(port) <= MAX_PORT)) return refuse('ip-port', port);
  if (mask && !isIPv6 && SHORT_NETWORK.test(text)) return refuse('ip-short-network', text);
  const findings = spellingFindings(text, address);
  if (mask === undefined) return { ok: true, address, port, zone, findings };
  const read = readMask(mask, address);
  if ('ok' in read) return read;
  const { prefix, isWildcard } = read;
  if (isWildcard) findings.push({ code: 'wildcard-mask', severity: 'info', values: { mask, prefix: `/${prefix}` } });
  return { ok: true, address, prefix, port, zone, findings };
}

/** Undefined for blank text. */
export function readAddress(typed: string): Reading | Refusal<ToolCodes> | undefined {
  const tooLong = refuseLongText(typed);
  if (tooLong || typed.trim() === '') return tooLong;
  const words = wordsOf(typed);
  // With only numbers, as in `192,168,1,1`, the first stands for the address.
  const unlike = words.every((each) => /^\d+$/.test(each)) ? words[0] : undefined;
  const [word = unlike ?? words.join(' '), second, ...others] = words.filter((each) => LOOKS_LIKE_ADDRESS.test(each));
  const pieces = piecesOf(word);
  const isMask = STARTS_AS_MASK.test(second ?? '') && pieces.mask === undefined;
  if (others.length > 0 || (second && !isMask)) return refuse('ip-several', word);
  if (isTorn(words, word)) return refuse('ip-torn', word);
  const reading = readPieces({ ...pieces, mask: second ?? pieces.mask });
  if (!reading.ok || !reading.zone) return reading;
  // The name of an interface keeps its letter case.
  const at = typed.toLowerCase().indexOf(reading.zone, typed.indexOf('%'));
  return at < 0 ? reading : { ...reading, zone: typed.slice(at, at + reading.zone.length) };
}
