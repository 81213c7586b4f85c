import { parser } from '@lezer/markdown';
import {
  ENTITY,
  MARKDOWN_ESCAPE,
  maskPlaceholders,
  percentEncode,
  readAnyEntity,
  readBackslash,
} from '../encoding/index.ts';
import { applySplices, derive, extent, rewrite, slice, type MappedText, type Splice } from '../text/index.ts';
import { matchAt } from './marks.ts';
import { readMarkup } from './markup.ts';
import { placeNamed } from './place.ts';
import { readProse } from './prose.ts';
import { startsWithLink } from './starts.ts';
import type { FoundLink, Reader, Scan } from './types.ts';
import { readAddress, readValue } from './value.ts';

// A link in code is cleaned like any other, and emphasis is the prose reader's, which knows that `_` may be in a link.
const markdown = parser.configure({
  remove: ['FencedCode', 'IndentedCode', 'InlineCode', 'Emphasis', 'SetextHeading'],
});

/** The parser's time grows with the square of a paragraph's length, so it is given pieces of about this many characters. */
const PIECE_LENGTH = 8000;
/** The parser would look for the end of each of these. */
const UNCLOSED_BRACKETS = /(?:\([^\s()]{0,200}){33}/;
const ESCAPE = new RegExp(`${MARKDOWN_ESCAPE.source}|${ENTITY.source}`, 'gi');
const TABLE_ROW = /^ *\|.*/gm;
const TABLE_RULE = /\r?\n *\| *:?-+:? *\|/y;
const TABLE_CELL = /(?:\\.|[^\\|])+/g;

const readEscape = (escape: string): string => (escape[0] === '&' ? readAnyEntity(escape) : readBackslash(escape));
const unescape = (text: string): MappedText =>
  rewrite(text, ESCAPE, readEscape, (piece) => percentEncode(piece, /[()|]/g));

/** The end of a paragraph if one is near, else of a line, else of a word. */
function pieceEnd(text: string, start: number): number {
  const from = start + PIECE_LENGTH;
  const ahead = text.slice(from, from + PIECE_LENGTH);
  if (ahead.length < PIECE_LENGTH) return text.length;
  const at = [/\n\r?\n/, /\n(?![^<]*>)/, /\n/, / (?=\[)/].map((seam) => ahead.search(seam)).find((index) => index >= 0);
  if (at !== undefined) return from + at + 1;
  const later = /\s|\)(?=!?\[)|$/g;
  later.lastIndex = from;
  return Math.min(text.length, later.exec(text)!.index + 1);
}

/** `table` holds the headings of the latest table, which may have begun in an earlier piece. */
function readPiece(piece: MappedText, outer: Scan, table: { headings: string[] }): void {
  const text = maskPlaceholders(piece.text);
  const links: FoundLink[] = [];
  const scan = { ...outer, found: (link: FoundLink) => links.push(link) };
  let taken: Splice[] = [];
  const take = (start: number, end: number): MappedText => {
    taken.push({ start, end, insert: '\t'.repeat(end - start) });
    return slice(piece, start, end);
  };

  markdown.parse(text).iterate({
    enter({ name, from, to, node }) {
      if (name === 'HTMLTag' || name === 'HTMLBlock') readMarkup(take(from, to), scan);
      if (name !== 'URL') return;
      const owner = node.parent!;
      const bracket = Number(text[from] === '<');
      const destination = take(from + bracket, to - bracket);
      if (owner.name === 'Autolink') return readAddress(destination, scan);
      const label = owner.name === 'Link' ? piece.text.slice(owner.from + 1, text.lastIndexOf('](', from)) : undefined;
      const role = owner.name === 'Image' ? 'resource' : 'target';
      readAddress(derive(destination, unescape), {
        ...scan,
        found: (link) => scan.found(Object.assign(link, { role, label })),
      });
    },
  });

  // What the parser has not taken keeps its place, so that a line's start and open marks still show.
  let rest = applySplices(piece.text, taken);
  taken = [];
  for (const row of maskPlaceholders(rest).matchAll(TABLE_ROW)) {
    const cells = [...row[0].matchAll(TABLE_CELL)];
    if (matchAt(TABLE_RULE, rest, row.index + row[0].length)) table.headings = cells.map(([cell]) => cell.trim());
    for (const [column, { 0: cell, index }] of cells.entries()) {
      if (!startsWithLink(cell.trimStart()) || cell.includes('\t')) continue;
      const value = derive(take(row.index + index, row.index + index + cell.length), unescape);
      readValue(value, scan, placeNamed(table.headings[column] ?? '') === 'link' ? 'link' : 'unnamed');
    }
  }
  rest = applySplices(rest, taken);
  const parsed = taken.length > 0 ? -1 : links.length;
  readProse({ ...piece, text: rest }, scan);
  if (links.length !== parsed) links.sort((a, b) => extent(a.source).start - extent(b.source).start);
  for (const link of links) outer.found(link);
}

export const readMarkdown: Reader = (region, scan) => {
  const table = { headings: [] };
  for (let start = 0, end; start < region.text.length; start = end) {
    end = pieceEnd(region.text, start);
    const piece = slice(region, start, end);
    if (piece.text.length > 2 * PIECE_LENGTH || UNCLOSED_BRACKETS.test(piece.text)) readProse(piece, scan);
    else readPiece(piece, scan, table);
  }
};
