// hucre tells no sizes and takes only a whole archive. So the parts are unpacked within our limit, and packed anew for it.
import { Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { strToU8, Zip, ZipPassThrough } from 'fflate';
import { DRAWING_PART, holdsAddress } from './drawings.ts';
import { checkSize, createScale, Refused } from './limit.ts';
import { createRepeatCheck, mend, plainName } from './mends.ts';

/** Each piece of a sheet ends with a row, and the last has all that follows the rows. */
export interface Part {
  name: string;
  pieces: Uint8Array[];
  /** A workbook's main part lists its `sheets`, and each of those has `sheetData`. */
  holds?: string;
}

const XML_PART = /\.(?:xml|rels)$/;
/** They hold no cell. Without the styles, a date also stays the number that a formula would put into a link. */
const NEEDLESS_PART =
  /(?:^|\/)(?:(?:styles|calcchain)\.xml$|(?:docprops|customxml|theme|charts|tables|pivot\w+|externallinks)\/)/;
/** Not up to `<xdr:row>3</xdr:row>`, which places a button and stands after the rows. */
const WHOLE_ROWS_OR_STRINGS = /^.*[>\s]<\/(?:\w+:)?(?:row|si)>/s;
const SHEETS_OR_ROWS = /<(?:\w+:)?(sheets|sheetData)(?:\s[^<>]*)?(?<!\/)>/;
const ROWS_END = /<\/(?:\w+:)?sheetData>/;

/** zip.js throws for a part that has a wrong checksum, and as soon as it is larger than declared. */
async function unpackPart(file: FileEntry, onPiece: (xml: string, bytes: number) => void): Promise<Part> {
  const part: Part = { name: plainName(file.filename), pieces: [] };
  const { readable, writable } = new TextDecoderStream();
  let rest = '';

  function take(xml: string): void {
    const mended = mend(xml);
    part.holds ??= SHEETS_OR_ROWS.exec(mended)?.[1];
    part.pieces.push(strToU8(mended));
    onPiece(mended, part.pieces.at(-1)!.length);
  }

  function write(text: string): void {
    const whole = WHOLE_ROWS_OR_STRINGS.exec(text)?.[0] ?? '';
    if (whole) take(rest + whole);
    rest = whole ? text.slice(whole.length) : rest + text;
  }

  await Promise.all([readable.pipeTo(new WritableStream({ write })), file.getData(writable)]);
  take(rest);
  if (part.holds === 'sheetData' && !ROWS_END.test(rest)) throw new SyntaxError('The sheet is cut off');
  return part;
}

async function textOf(file: FileEntry): Promise<string> {
  const { readable, writable } = new TransformStream();
  return (await Promise.all([new Response(readable).text(), file.getData(writable)]))[0];
}

/** `onProgress` receives a number from 0 to 1. */
export async function unpack(
  bytes: Uint8Array,
  onProgress: (share: number) => void,
): Promise<{ parts: Part[]; hasDrawnLinks: boolean }> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { checkCrc32: true, useWebWorkers: false });
  const entries = await reader.getEntries();
  if (entries.some(({ encrypted }) => encrypted)) throw new Refused({ ok: false, code: 'encrypted-workbook' });
  const isWanted = (name: string): boolean => XML_PART.test(name) && !NEEDLESS_PART.test(name);
  const files = entries.filter((entry): entry is FileEntry => !entry.directory && isWanted(plainName(entry.filename)));
  const declared = files.reduce((sum, file) => sum + file.uncompressedSize, 0);
  checkSize(declared);

  const parts: Part[] = [];
  const namesPartTwice = createRepeatCheck();
  let [size, unpacked, reported, hasDrawnLinks] = [0, 0, 0, false];
  for (const file of files) {
    if (DRAWING_PART.test(plainName(file.filename))) {
      hasDrawnLinks ||= holdsAddress(await textOf(file));
      continue;
    }
    const [before, weigh] = [size, createScale()];
    const part = await unpackPart(file, (xml, bytes) => {
      if (namesPartTwice(xml)) throw new SyntaxError('A part is listed twice');
      checkSize((size = before + weigh(xml)));
      const percent = Math.floor(((unpacked += bytes) / declared) * 100);
      if (percent > reported) onProgress((reported = Math.min(100, percent)) / 100);
    });
    parts.push(part);
  }
  return { parts, hasDrawnLinks };
}

export function pack(parts: Part[]): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  // hucre wants this part by its exact name, and takes nothing from it.
  for (const { name, pieces } of [...parts, { name: '[Content_Types].xml', pieces: [strToU8('<Types/>')] }]) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    pieces.forEach((piece, index) => file.push(piece, index === pieces.length - 1));
  }
  zip.end();
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let end = bytes.length;
  for (let chunk; (chunk = chunks.pop());) bytes.set(chunk, (end -= chunk.length));
  return bytes;
}
