import { loadFileDecoder, spliceBytes, type Charset } from '../../core/encoding/index.ts';
import type { Format } from '../../core/extract/index.ts';
import type { Refusal } from '../../core/finding.ts';
import { reportOf, rowsOf, type CleanedText, type Filter, type Totals } from '../../core/table/index.ts';
import { handedFile, type HandedFile } from '../../ui/handed-file.ts';
import { reportProgress, serveJob } from '../../ui/serve-job.ts';
import { cleanSource } from './clean-source.ts';
import type { Settings } from './inputs.ts';
import type { ToolCodes } from './message-codes.ts';

export interface Task extends Pick<Settings, 'format' | 'rest'> {
  source: string | File;
  charset?: Charset;
  savedRules?: string;
}

/** The links stay in the worker, and the page asks for those that it shows. */
export interface Summary {
  ok: true;
  output: string;
  /** The format that the text appears to have. */
  found: Format;
  totals: Totals;
  charset?: Charset;
  /** The cleaned file. */
  download?: Blob;
  /** The file as it came, for the link table. */
  handOver?: HandedFile;
}

let cleaned: CleanedText;

async function start({
  source,
  charset: chosen,
  format,
  rest,
  savedRules,
}: Task): Promise<Summary | Refusal<ToolCodes>> {
  const isFile = typeof source !== 'string';
  const buffer = isFile ? await source.arrayBuffer().catch(() => undefined) : undefined;
  if (isFile && !buffer) return { ok: false, code: 'unreadable-file' };
  const bytes = buffer && new Uint8Array(buffer);
  const file = bytes && (await loadFileDecoder())(bytes, chosen);
  if (file && !file.ok) return file;
  const text = file?.text ?? (source as string);
  const result = await cleanSource(text, {
    format,
    rest,
    savedRules,
    fileName: isFile ? source.name : undefined,
    asciiOnly: file && !file.charset.startsWith('UTF'),
    onProgress: reportProgress,
  });
  if (!result.ok) return result;
  cleaned = { ...result, output: '', splices: [] };
  const { output, found, totals, splices } = result;
  const download = file && new Blob([spliceBytes(bytes, file.charset, text, splices) as BlobPart]);
  const handOver = file && handedFile((source as File).name, bytes, file.charset);
  return { ok: true, output, found, totals, charset: file?.charset, download, handOver };
}

const service = {
  start,
  rows: (filter: Filter, from: number, count: number) => rowsOf(cleaned, filter, from, count),
  report: (from: number, count: number) => new Blob([reportOf(cleaned, from, count)]),
};

export type CleaningService = typeof service;

serveJob(service);
