import { decodeBase64, decodeUtf8 } from '../encoding/index.ts';
import { COMPRESSED_START } from './compressed.ts';
import { base64Value, lockedValue } from './node.ts';
import type { Budget, Layer, Limit, ValueNode } from './types.ts';
import { declaresBase64 } from './values.ts';

/** A space is a plus sign that was not escaped. */
const FOREIGN_CHARACTER = /[^\w+/ \r\n=-]/;
const SAML_KEY = /^SAML(?:Request|Response)$/i;
/** How JSON, XML, a URL or a path begins. */
const STRUCTURED = /^(?:\{\s*"|\[\s*["{[\d]|<\??[a-z][\w:]{2,40}[\s>]|https?(?::|%3a)|\/[\w/-]{4})/i;
const NOT_WORDS = /[^\p{L}\p{M}\p{N} .,:/@_=&%?-]/gu;
const UNASSIGNED = /[\p{Cn}\p{Co}\x80-\x9f]/u;

const isControl = (byte: number): boolean => byte === 0x7f || (byte < 0x20 && byte !== 9 && byte !== 10 && byte !== 13);

function asText(bytes: Uint8Array): string | undefined {
  return bytes.some(isControl) ? undefined : decodeUtf8(bytes);
}

/** Nearly any word decodes to something, and a short one to printable characters now and then. */
function isConvincing(encoded: string, decoded: string): boolean {
  if (STRUCTURED.test(decoded)) return true;
  if (encoded.length < (encoded.endsWith('=') ? 8 : 12) || UNASSIGNED.test(decoded)) return false;
  const odd = decoded.length - decoded.replace(NOT_WORDS, '').length;
  return odd <= decoded.length * (decoded.length < 16 ? 0.1 : 0.3);
}

/** Each of these can start a value, and a few kilobytes can unpack to millions of them. */
const SEPARATOR = /[,&/[{]/;

function openDeflate(node: ValueNode, packed: Uint8Array, budget: Budget): Layer | Limit | undefined {
  const bytes = budget.inflate(packed, budget);
  if (bytes === 'too-large') return 'inflated';
  const text = bytes && asText(bytes);
  if (!text) return undefined;
  budget.values -= text.split(SEPARATOR, Math.max(budget.values, 0) + 1).length;
  return budget.values < 0 ? 'values' : { kind: 'deflate', children: [lockedValue(node, text, 'deflate')] };
}

/** Base64 of text, or of compressed text. */
export function openPacked(node: ValueNode, budget: Budget): Layer | Limit | undefined {
  const { text, label } = node;
  const declared = node.place === 'data' && declaresBase64(label);
  if (!declared && (text.length < 8 || FOREIGN_CHARACTER.test(text) || !/[A-Z]/.test(text) || !/[a-z]/.test(text))) {
    return undefined;
  }
  const bytes = decodeBase64(declared ? text : text.replaceAll(' ', '+'));
  if (!bytes) return undefined;
  const decoded = asText(bytes);
  if (decoded && (declared || isConvincing(text, decoded))) {
    return { kind: 'base64', children: [base64Value(node, decoded)] };
  }
  return SAML_KEY.test(label) || COMPRESSED_START.test(text) ? openDeflate(node, bytes, budget) : undefined;
}
