import { decodeBase64, encodeBase64, type Charset } from '../core/encoding/index.ts';
import { MAX_TEXT_LENGTH } from '../core/limits.ts';
import { loadInput, saveInput } from './tab-storage.ts';

/** A text file on its way to another tool. As mere text it would download in another encoding than it declares. */
export interface HandedFile {
  name: string;
  bytes: Uint8Array;
  charset: Charset;
}

/** The detail under which the tab's storage holds it. */
const DETAIL = 'file';

/** Undefined for a file that the storage may have no room for. */
export function handedFile(name: string, bytes: Uint8Array, charset: Charset): HandedFile | undefined {
  return bytes.length > MAX_TEXT_LENGTH ? undefined : { name, bytes, charset };
}

/** Without a file, takes back one that still waits. Tells whether it worked. */
export function handFileTo(tool: string, file?: HandedFile): boolean {
  return saveInput(tool, file && { name: file.name, base64: encodeBase64(file.bytes), charset: file.charset }, DETAIL);
}

export function takeHandedFile(storageKey: string | undefined): HandedFile | undefined {
  const kept = loadInput(storageKey, DETAIL);
  if (!kept) return undefined;
  saveInput(storageKey, undefined, DETAIL);
  return { name: kept.name!, bytes: decodeBase64(kept.base64!)!, charset: kept.charset as Charset };
}
