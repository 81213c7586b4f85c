import { titleIn, type Column, type LinkForm, type LinkTable, type Query } from '../../core/table/index.ts';
import { toDelimited, toLines } from '../../core/text/index.ts';
import { loadWorkbookWriter, type WrittenRow } from '../../core/workbook/index.ts';

export interface ExportRequest {
  /** `lines` is one column for the clipboard. */
  kind: 'csv' | 'xlsx' | 'lines';
  query: Query;
  form: LinkForm;
  columns: Column[];
  titles: string[];
  /** The name of each finding in the reader's language, by its code. */
  topics: Record<string, string>;
  /** What the group of empty cells is called. */
  emptyGroup: string;
}

export interface ExportStep {
  piece: Blob;
  /** 1 with the last piece. */
  share: number;
}

const ROWS_AT_ONCE = 5000;

const mayBeNumber = (column: Column): boolean => column === 'count' || column === 'place';

function* textPieces(kind: 'csv' | 'lines', titles: string[], batches: Iterable<WrittenRow[]>): Generator<string> {
  // Without the mark, Excel would not read UTF-8.
  if (kind === 'csv') yield `\ufeff${toDelimited([titles], ',')}\r\n`;
  let lineEnd = '';
  for (const rows of batches) {
    if (kind === 'csv') yield rows.map((row) => `${toDelimited([row.map(String)], ',')}\r\n`).join('');
    else yield lineEnd + toLines(rows.map(String));
    lineEnd = '\n';
  }
}

/** Gives a function that writes the next piece of the file. */
export async function startExport(table: LinkTable, request: ExportRequest): Promise<() => Promise<ExportStep>> {
  const { kind, query, columns, topics, emptyGroup } = request;
  // A group's name is no link to clean: that would empty `utm_source`, and give several groups one name.
  const form: LinkForm =
    query.group && request.form.content === 'clean' ? { ...request.form, content: 'found' } : request.form;
  const titles = request.titles.map((title) => titleIn(form, title));
  const { total } = table.page(query, 0, 0);
  let from = 0;

  function written(cell: string, index: number): string | number {
    const column = columns[index]!;
    if (column === query.group && cell === '') return emptyGroup;
    if (column === 'findings')
      return cell
        .split(' ')
        .map((code) => topics[code] ?? code)
        .join(', ');
    return mayBeNumber(column) && /^\d+$/.test(cell) ? Number(cell) : cell;
  }

  function* batches(): Generator<WrittenRow[]> {
    for (; from < total; from += ROWS_AT_ONCE)
      yield table.cells(query, columns, form, from, ROWS_AT_ONCE).map((cells) => cells.map(written));
  }

  let read: () => Promise<{ done?: boolean; value?: string | Uint8Array }>;
  if (kind === 'xlsx') {
    const heads = columns.map((column, index) => ({ title: titles[index]!, isNumber: mayBeNumber(column) }));
    const reader = (await loadWorkbookWriter())(heads, batches()).getReader();
    read = () => reader.read();
  } else {
    const pieces = textPieces(kind, titles, batches());
    read = async () => pieces.next();
  }

  return async () => {
    const [pieces, start] = [[] as BlobPart[], from];
    while (from === start || from >= total) {
      const { done, value } = await read();
      if (done) return { piece: new Blob(pieces), share: 1 };
      pieces.push(value as BlobPart);
    }
    return { piece: new Blob(pieces), share: from / total };
  };
}
