export interface FileType {
  extension: string;
  type: string;
}

/** `start` matches the first bytes, each read as one character. `entry` is a file that such a ZIP archive holds. */
const TYPES: (FileType & { start?: RegExp; entry?: string })[] = [
  { extension: 'png', type: 'image/png', start: /^\x89PNG/ },
  { extension: 'jpg', type: 'image/jpeg', start: /^\xff\xd8\xff/ },
  { extension: 'gif', type: 'image/gif', start: /^GIF8[79]a/ },
  { extension: 'webp', type: 'image/webp', start: /^RIFF.{4}WEBP/s },
  { extension: 'avif', type: 'image/avif', start: /^.{4}ftypavif/s },
  { extension: 'svg', type: 'image/svg+xml', start: /^(?:<\?xml[^>]*>)?\s*<svg\b/ },
  { extension: 'ico', type: 'image/x-icon' },
  { extension: 'ico', type: 'image/vnd.microsoft.icon' },
  { extension: 'bmp', type: 'image/bmp' },
  { extension: 'wav', type: 'audio/wav', start: /^RIFF.{4}WAVE/s },
  { extension: 'mp3', type: 'audio/mpeg', start: /^ID3[\x02-\x04]/ },
  { extension: 'ogg', type: 'audio/ogg', start: /^OggS\0/ },
  { extension: 'mp4', type: 'video/mp4', start: /^.{4}ftyp(?:isom|mp4)/s },
  { extension: 'webm', type: 'video/webm' },
  { extension: 'woff', type: 'font/woff', start: /^wOFF/ },
  { extension: 'woff2', type: 'font/woff2', start: /^wOF2/ },
  { extension: 'ttf', type: 'font/ttf' },
  { extension: 'otf', type: 'font/otf' },
  { extension: 'pdf', type: 'application/pdf', start: /^%PDF-/ },
  { extension: 'zip', type: 'application/zip', start: /^PK\x03\x04/ },
  { extension: 'docm', type: 'application/vnd.ms-word.document.macroenabled.12', entry: 'word/vbaProject.bin' },
  { extension: 'xlsm', type: 'application/vnd.ms-excel.sheet.macroenabled.12', entry: 'xl/vbaProject.bin' },
  {
    extension: 'docx',
    type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    entry: 'word/document.xml',
  },
  {
    extension: 'xlsx',
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    entry: 'xl/workbook.xml',
  },
  {
    extension: 'pptx',
    type: 'application/vnd.openxmlformats-officedocument.presentationml.presentation',
    entry: 'ppt/presentation.xml',
  },
  { extension: 'gz', type: 'application/gzip', start: /^\x1f\x8b/ },
  { extension: 'json', type: 'application/json', start: /^\[?\s*\{\s*"/ },
  { extension: 'xml', type: 'application/xml', start: /^<\?xml/ },
  { extension: 'xml', type: 'text/xml' },
  { extension: 'html', type: 'text/html', start: /^<!doctype html/i },
  { extension: 'css', type: 'text/css' },
  { extension: 'csv', type: 'text/csv' },
  { extension: 'ics', type: 'text/calendar' },
];
const START_BYTES = 128;
/** An archive lists its files at its end, each name after an offset whose last byte is zero below 16 MB. */
const DIRECTORY_BYTES = 100_000;

/** What a data URL declares comes first. */
export function fileTypeOf(bytes: Uint8Array, isText: boolean, declared?: string): FileType {
  const first = String.fromCharCode(...bytes.subarray(0, START_BYTES));
  const directory = first.startsWith('PK') ? new TextDecoder().decode(bytes.subarray(-DIRECTORY_BYTES)) : '';
  return (
    TYPES.find(({ type }) => type === declared?.toLowerCase()) ??
    TYPES.find(({ entry }) => entry && directory.includes(`\0${entry}`)) ??
    TYPES.find(({ start }) => start?.test(first)) ??
    (isText ? { extension: 'txt', type: 'text/plain' } : { extension: 'bin', type: 'application/octet-stream' })
  );
}
