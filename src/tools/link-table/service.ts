import { spliceBytes } from '../../core/encoding/index.ts';
import type { Refusal } from '../../core/finding.ts';
import { MAX_LINKS, MAX_TEXT_LENGTH, TOO_MANY_LINKS } from '../../core/limits.ts';
import { compileSaved } from '../../core/rules/index.ts';
import {
  createGathering,
  createLinkTable,
  createRespeller,
  gatherText,
  hasDefangedLink,
  type Entry,
  type GatheredText,
  type LinkTable,
  type Query,
  type TableProgress,
} from '../../core/table/index.ts';
import { applySplices } from '../../core/text/index.ts';
import { handedFile } from '../../ui/handed-file.ts';
import { startExport, type ExportRequest, type ExportStep } from './export.ts';
import type { ToolCodes } from './message-codes.ts';
import type { openFile, TextFile } from './open-file.ts';
import { FIRST_ROWS, readingOf, type Reading, type Snapshot, type Task } from './reading.ts';

/** What only the worker has. */
interface Host {
  openFile?: typeof openFile;
  onProgress?(share: number): void;
  onPreview?(snapshot: Snapshot): void;
}

export type TableService = {
  start(task: Task): Promise<Reading | Refusal<ToolCodes>>;
  check(): TableProgress;
  page(query: Query, from: number, count: number): ReturnType<LinkTable['page']>;
  startExport(request: ExportRequest): Promise<void>;
  exportMore(): Promise<ExportStep>;
};

/** So many links show which parameters are common, and are all of a text that is read on the page. */
const FIRST_CHECKED = 500;
const CHECKED_AT_ONCE = 5000;

/** As cells, so that a link with a space is still whole and a log's `/a?b=c` is still a link. */
function linksAsText(entries: Entry[]): Reading['handOver'] {
  const length = entries.reduce((sum, { text }) => sum + text.length + 1, 0);
  return length > MAX_TEXT_LENGTH ? undefined : { text: entries.map(({ text }) => text).join('\n'), format: 'tab' };
}

function aboutText(
  text: string,
  { splices, ...gathered }: GatheredText,
  task: Task,
  file?: TextFile,
): Partial<Reading> {
  const format = task.format || gathered.found;
  const about = { ...gathered, format, charset: file?.charset, isDefanged: hasDefangedLink(text) };
  if (format === 'har' || format === 'log') return about;
  if (file) {
    const bytes = splices.length > 0 ? spliceBytes(file.bytes, file.charset, text, splices) : file.bytes;
    const corrected = splices.length > 0 ? new File([bytes as BlobPart], file.name) : undefined;
    return { ...about, corrected, handOver: handedFile(file.name, bytes, file.charset) };
  }
  if (splices.length === 0) return about;
  const respelt = applySplices(text, splices);
  return { ...about, corrected: new File([respelt], 'links.txt'), handOver: { text: respelt, format } };
}

/** Holds one table and answers questions about it: on the page for a short text, and otherwise in a worker. */
export function createService(host: Host = {}): TableService {
  // Rows may be asked for after the input has been refused.
  let table = createLinkTable([], compileSaved(undefined), 0);
  let writeMore: () => Promise<ExportStep>;

  async function start(task: Task): Promise<Reading | Refusal<ToolCodes>> {
    const { source, format, rest } = task;
    const rules = compileSaved(task.savedRules);
    let isPreviewed = false;

    function startTable(entries: Entry[]): Reading {
      table = createLinkTable(entries, rules, Date.now());
      return readingOf(entries, table.check(FIRST_CHECKED));
    }

    const gathering = createGathering(task.spellings && createRespeller(task.spellings), (share, entries) => {
      host.onProgress?.(share);
      if (isPreviewed || entries.length === 0 || !host.onPreview) return;
      isPreviewed = true;
      const first = startTable(entries.slice(0, FIRST_ROWS));
      const reading = { ...first, progress: { ...first.progress, overview: undefined } };
      host.onPreview({ reading, rows: table.page({}, 0, FIRST_ROWS).rows });
    });

    const opened = typeof source === 'string' ? undefined : await host.openFile!(source, gathering, task.charset);
    if (opened && !opened.ok) return opened;
    let about: Partial<Reading>;
    if (opened && !('text' in opened)) about = opened;
    else {
      const text = opened?.text ?? (source as string);
      const how = { format: format || undefined, lineRest: rest || undefined, fileName: opened?.name };
      const gathered = await gatherText(text, gathering, how);
      if (!gathered.ok) return gathered;
      about = aboutText(text, gathered, task, opened);
    }
    const { entries } = gathering;
    if (entries.length > MAX_LINKS) return TOO_MANY_LINKS;
    const handOver = about.handOver ?? (opened || about.format === 'log' ? linksAsText(entries) : undefined);
    return { ...startTable(entries), ...about, handOver };
  }

  return {
    start,
    check: () => table.check(CHECKED_AT_ONCE),
    page: (...page) => table.page(...page),
    startExport: async (request) => void (writeMore = await startExport(table, request)),
    exportMore: () => writeMore(),
  };
}
