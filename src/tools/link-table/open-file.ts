import type { TableCodes } from '../../core/codes.ts';
import { inflate, loadFileDecoder, type Charset } from '../../core/encoding/index.ts';
import type { Finding, Refusal } from '../../core/finding.ts';
import { MAX_FILE_BYTES } from '../../core/limits.ts';
import { linksInValue, type Gathering, type PlaceKind } from '../../core/table/index.ts';
import { readQrCodes } from '../../ui/read-qr-codes.ts';
import type { ToolCodes } from './message-codes.ts';
import { openWorkbook } from './open-workbook.ts';

/** Its links have yet to be gathered. */
export interface TextFile {
  ok: true;
  text: string;
  charset: Charset;
  bytes: Uint8Array;
  /** Without the ending `.gz`. */
  name: string;
}

/** Its links have been gathered. */
export interface OtherFile {
  ok: true;
  placeKind: PlaceKind;
  /** What may hold links, and could not be read. */
  unread?: Finding<TableCodes>[];
  /** Someone has defanged links in it, which a download should not bring back to life unasked. */
  isDefanged?: boolean;
}

export type Opened<Kind> = Promise<Kind | Refusal<ToolCodes>>;

// How files begin. A name or a media type may be wrong, and does not come back with the Back button.
const ZIP = /^PK\x03\x04/;
const GZIP = /^\x1f\x8b/;
/** The container of Office's older formats, and of an encrypted workbook. */
const COMPOUND_FILE = /^\xd0\xcf\x11\xe0/;
const PICTURE = /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftyp(?:avif|hei|mif))/s;
/** Much of a PDF can be ASCII, but its links are mostly in compressed streams. */
const PDF = /^%PDF-/;

async function openPicture(file: File, gathering: Gathering): Opened<OtherFile> {
  const found = await readQrCodes(file);
  if (!found.ok) return found;
  found.codes.forEach((text, index) => linksInValue(text, index + 1).forEach((entry) => gathering.add(entry)));
  return { ok: true, placeKind: 'code' };
}

async function openText(bytes: Uint8Array, name: string, charset?: Charset): Opened<TextFile> {
  const decoded = (await loadFileDecoder())(bytes, charset);
  return decoded.ok ? { ...decoded, bytes, name } : { ok: false, code: 'unknown-file' };
}

export async function openFile(file: File, gathering: Gathering, charset?: Charset): Opened<TextFile | OtherFile> {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { ok: false, code: 'unreadable-file' };
  const bytes = new Uint8Array(buffer);
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  if (ZIP.test(start)) return openWorkbook(bytes, gathering);
  if (PICTURE.test(start)) return openPicture(file, gathering);
  if (PDF.test(start)) return { ok: false, code: 'unknown-file' };
  if (COMPOUND_FILE.test(start)) {
    const isEncrypted = new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage');
    return { ok: false, code: isEncrypted ? 'encrypted-workbook' : 'old-office-file' };
  }
  if (!GZIP.test(start)) return openText(bytes, file.name, charset);
  const inflated = inflate(bytes, { bytes: MAX_FILE_BYTES });
  if (inflated === 'too-large')
    return { ok: false, code: 'inflates-too-much', values: { limit: MAX_FILE_BYTES / 1e6 } };
  return inflated ? openText(inflated, file.name.replace(/\.gz$/i, ''), charset) : { ok: false, code: 'damaged-file' };
}
