import { encodeComponent, encodeSet, percentDecodeMapped, percentEncode } from '../encoding/index.ts';
import {
  chain,
  difference,
  rewrite,
  shifted,
  textOf,
  unmapped,
  type MappedText,
  type Span,
  type Splice,
} from '../text/index.ts';
import type { ParsedUrl, PartName } from './types.ts';

export type EditablePart = Exclude<PartName, 'query'>;

interface Coding {
  decode(raw: string): MappedText;
  escape(text: string): string;
}

const NOT_IN_A_PART = ' "#%<>[\\\\\\]^`{|}';

/**
 * The escapes of `delimiters` are shown and typed as escapes, or `a%2Fb` would read as two segments. So are those
 * escapes escaped again, so that each text stands for one link.
 */
function keepingEscapesOf(delimiters: string, escaped: RegExp): Coding {
  const kept = `(?:25)*(?:${delimiters})`;
  return {
    decode(raw) {
      const guarded = rewrite(raw, new RegExp(`%(?=${kept})`, 'gi'), () => '%25');
      return chain(guarded, percentDecodeMapped(guarded.text));
    },
    escape: (text) =>
      text
        .split(new RegExp(`(%${kept})`, 'i'))
        .map((piece, index) => (index % 2 ? piece : percentEncode(piece, escaped)))
        .join(''),
  };
}

const AS_TYPED = { decode: unmapped, escape: (text: string) => text };
const USERINFO = { decode: percentDecodeMapped, escape: encodeComponent };

const CODINGS: Record<EditablePart, Coding> = {
  scheme: AS_TYPED,
  username: USERINFO,
  password: USERINFO,
  host: AS_TYPED,
  port: AS_TYPED,
  path: keepingEscapesOf('2f', encodeSet(`?${NOT_IN_A_PART}`)),
  fragment: keepingEscapesOf('2[6bf]|3[abdf]', encodeSet(NOT_IN_A_PART)),
};

const rawPart = ({ input, spans }: ParsedUrl, part: PartName): string =>
  spans[part] ? textOf(input, spans[part]) : '';

/** A part as it is shown for editing: decoded, and without its delimiters. */
export function partText(url: ParsedUrl, part: EditablePart): string {
  return CODINGS[part].decode(rawPart(url, part)).text;
}

const at = (index: number, insert: string): Splice => ({ start: index, end: index, insert });
const withSlash = (path: string): string => (/^(?:$|\/)/.test(path) ? path : `/${path}`);

/** Writes a part that the URL lacks, with its delimiters. Undefined where that needs a host first. */
function addPart(url: ParsedUrl, part: EditablePart, raw: string): Splice | undefined {
  const { scheme, username, host, path, query, fragment } = url.spans;
  const end = url.input.trimEnd().length;
  const pathStart = path?.start ?? ((query ?? fragment)?.start ?? end + 1) - 1;
  switch (part) {
    case 'scheme':
      return at(0, `${raw}:`);
    case 'username':
      return host && at(host.start, `${raw}@`);
    case 'password':
      return username ? at(username.end, `:${raw}`) : host && at(host.start, `:${raw}@`);
    case 'host':
      return at(pathStart, `${scheme ? '' : 'https:'}//${raw}${/^[^/]/.test(rawPart(url, 'path')) ? '/' : ''}`);
    case 'port':
      return host && at(host.end, `:${raw}`);
    case 'path':
      return at(pathStart, raw);
    case 'fragment':
      return at(end, `#${raw}`);
  }
}

/** An emptied part takes with it the delimiters that nothing else needs. */
function withDelimiters(url: ParsedUrl, part: EditablePart, { start, end }: Span): Span {
  const hasSign = part === 'port' || part === 'fragment' || part === 'password';
  const endsUserinfo = part === 'username' ? !url.spans.password : part === 'password' && !rawPart(url, 'username');
  return { start: start - Number(hasSign), end: end + Number(endsUserinfo) };
}

/** The smallest first. Where the change joins up with an escape beside it, that is written anew too. */
function candidates(url: ParsedUrl, part: EditablePart, text: string, caret?: number): (Splice | undefined)[] {
  const { decode, escape } = CODINGS[part];
  const span = url.spans[part];
  if (!span) return [text ? addPart(url, part, escape(text)) : at(0, '')];
  if (!text) return [{ ...withDelimiters(url, part, span), insert: '' }];
  const decoded = decode(textOf(url.input, span));
  const change = difference(decoded.text, text, caret);
  // What may be the start of an escape before the change, and its rest after it: `%25252f` is one.
  const before =
    /%[\da-f]{0,16}$/i.exec(decoded.text.slice(Math.max(0, change.start - 17), change.start))?.[0].length ?? 0;
  const after = /^[\da-f]{0,16}/i.exec(decoded.text.slice(change.end))![0].length;
  return [
    [0, 0],
    [before, after],
    [change.start, decoded.text.length - change.end],
  ].map(([left, right]) => {
    const start = change.start - left!;
    const insert = escape(text.slice(start, change.start + change.insert.length + right!));
    return { ...shifted(decoded.locate({ start, end: change.end + right! }), span.start), insert };
  });
}

/**
 * The splice after which `part` reads as `typed` and every other part as before, or undefined when there is none, as
 * for the port `99999`. `read` gives the URL that a splice leads to. After a host, a path gains its first slash.
 */
export function setPart(
  url: ParsedUrl,
  part: EditablePart,
  typed: string,
  read: (splice: Splice) => ParsedUrl | undefined,
  caret?: number,
): Splice | undefined {
  const text = part === 'path' && url.spans.host ? withSlash(typed) : typed.toWellFormed();
  function isKept(edited: ParsedUrl, other: PartName): boolean {
    const [before, after] = [rawPart(url, other), rawPart(edited, other)];
    return part === 'host' && !url.spans.host ? withSlash(before) === withSlash(after) : before === after;
  }
  return candidates(url, part, text, caret === undefined ? caret : caret + text.length - typed.length).find(
    (splice) => {
      const edited = splice && read(splice);
      if (!edited || partText(edited, part) !== text) return false;
      // Only a scheme that was never typed can differ, and that follows the host and port.
      return (Object.keys(url.spans) as PartName[]).every(
        (other) => other === part || other === 'scheme' || isKept(edited, other),
      );
    },
  );
}
