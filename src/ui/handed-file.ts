import { encodeBase64, type Charset } from '../core/encoding/index.ts';
import { MAX_TEXT_LENGTH } from '../core/limits.ts';

/** A text file on its way to another tool. As mere text it would download in another encoding than it declares. */
export interface HandedFile {
  name: string;
  base64: string;
  charset: Charset;
}

/** The detail under which the tab's storage holds it. */
export const HANDED_FILE = 'file';

/** Undefined for a file that the storage may have no room for. */
export function handedFile(name: string, bytes: Uint8Array, charset: Charset): HandedFile | undefined {
  return bytes.length > MAX_TEXT_LENGTH ? undefined : { name, base64: encodeBase64(bytes), charset };
}
