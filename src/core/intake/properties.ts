import { applySplices, derive, excerpt, rewrite, spanOf, type Splice } from '../text/index.ts';
import { escaped, withFields, type Field } from './fields.ts';
import { join, type PiecedText } from './pieced.ts';
import { spellProperty, spellValue } from './spell-properties.ts';

// SQL Server's driver and some others take `;key=value` for a query. Nothing is percent-encoded there: a value that
// holds a semicolon stands in braces, within which a closing brace is doubled.

/** The drivers that are passed over take a real query, so a semicolon is likelier part of a password. */
const BEFORE_PROPERTIES = /^(?:jdbc:(?!mysql|mariadb|postgresql|oracle)|sqlserver:\/\/)[^?#;]*(?=;[^;=]+=)/i;
const PROPERTY = /;+([^;=]+)=(?:\{((?:[^}]|\}\})*)\}(?![^;])|(?!\{)([^;]*))/dgy;

function valueOf(text: string, match: RegExpExecArray): PiecedText {
  const [start, end] = match.indices![2] ?? match.indices![3]!;
  const raw = excerpt(text, { start, end });
  if (match[2] !== undefined) {
    return derive(raw, (braced) =>
      rewrite(
        braced,
        /\}\}/g,
        () => '}',
        (piece) => piece.replaceAll('}', '}}'),
      ),
    );
  }
  return { ...raw, write: (splice: Splice) => ({ start, end, insert: spellValue(applySplices(raw.text, [splice])) }) };
}

/** `jdbc:sqlserver://db;encrypt=true` as `jdbc:sqlserver://db?encrypt=true`. */
export function fromProperties(text: string): PiecedText | undefined {
  const head = BEFORE_PROPERTIES.exec(text);
  if (!head) return undefined;
  PROPERTY.lastIndex = head[0].length;
  const fields = Array.from(text.matchAll(PROPERTY), (match): Field => {
    const [start, end] = match.indices![1]!;
    const pair = join([escaped(excerpt(text, { start, end })), '=', escaped(valueOf(text, match))]);
    return { pair, whole: spanOf(match) };
  });
  const end = fields.at(-1)?.whole.end ?? 0;
  if (/[^;]/.test(text.slice(end))) return undefined;
  return withFields(excerpt(text, spanOf(head)), fields, (pair) => ({ start: end, end, insert: spellProperty(pair) }));
}
