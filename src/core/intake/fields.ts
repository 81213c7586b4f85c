import { encodeComponent, percentDecode } from '../encoding/index.ts';
import { rewrite, type Span, type Splice } from '../text/index.ts';
import { join, part, refine, writeBack, type PiecedText } from './pieced.ts';

/** A parameter that was typed outside the URL: an option of a command, a member of an object, a property. */
export interface Field {
  /** As the query has it. */
  pair: PiecedText;
  /** What to delete so that it is gone. */
  whole: Span;
}

/** Plain text as a query must have it. What is written into it is decoded again. */
export function escaped(plain: PiecedText, escape = encodeComponent): PiecedText {
  return refine(plain, (text) => rewrite(text, /[^\w.~-]/gu, escape, (piece) => percentDecode(piece, true)));
}

/** A URL with fields at the end of its query. `add` gives the splice of the original that adds an escaped pair. */
export function withFields(url: PiecedText, fields: readonly Field[], add: (pair: string) => Splice): PiecedText {
  if (fields.length === 0) return url;
  const hash = url.text.search(/#|$/);
  const head = part(url, 0, hash);
  const opener = !head.text.includes('?') ? '?' : /^[^?]*\?$|&$/.test(head.text) ? '' : '&';
  const pairs = fields.flatMap(({ pair }, index) => [index === 0 ? opener : '&', pair]);
  const joined = join([head, ...pairs, ...(hash < url.text.length ? [part(url, hash)] : [])]);

  // A pair is deleted with the delimiter before it or the one after it.
  const deletions = new Map<string, Span>();
  let queryEnd = hash + opener.length - 1;
  for (const { pair, whole } of fields) {
    const start = queryEnd + 1;
    queryEnd = start + pair.text.length;
    deletions.set(`${start - 1}-${queryEnd}`, whole).set(`${start}-${queryEnd + 1}`, whole);
  }

  function write(splice: Splice): Splice {
    const { start, end, insert } = splice;
    const deleted = insert === '' && deletions.get(`${start}-${end}`);
    if (deleted) return { ...deleted, insert };
    return start === queryEnd && end === start && insert[0] === '&' ? add(insert.slice(1)) : writeBack(joined, splice);
  }
  return { ...joined, write };
}
