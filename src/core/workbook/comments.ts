import { cellRef, type Sheet } from 'hucre/xlsx';
import { addressOf } from './values.ts';

/** hucre leaves these in a comment: `_x000D_` is a carriage return. */
const ESCAPE = /_x([\da-fA-F]{4})_/g;
const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Each note, comment and reply, with the name of its cell. */
export function* commentsIn({ cells, threadedComments = [] }: Sheet): Generator<[cell: string, text: string]> {
  const cellsById = new Map(threadedComments.map(({ id, ref }) => [id, ref]));
  const threaded = new Set(cellsById.values());
  for (const [key, { comment }] of cells ?? []) {
    if (!comment) continue;
    const { row, col } = addressOf(key);
    // Excel repeats a thread as a note, for its older versions.
    if (!threaded.has(cellRef(row, col))) yield [cellRef(row, col), unescaped(comment.text)];
  }
  for (const { ref, parentId = '', text } of threadedComments)
    yield [ref ?? cellsById.get(parentId) ?? '', unescaped(text)];
}
