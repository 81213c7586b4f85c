import { hasEscapeCharacter, withoutControls } from '../encoding/index.ts';
import type { Entry } from './entry.ts';

/** The request line, as Apache, nginx and most load balancers quote it: `"GET /a?b=1 HTTP/1.1"`. */
const REQUEST = /\s"[A-Z]{3,12} ((?:[/]|https?:|[\w.-]+:\d)\S*(?: [^\s"]+){0,8}?) HTTP\/[\d.]+"/;
/** The W3C format of IIS and CloudFront names its columns in such a line. */
const FIELDS = /^#Fields:.* cs-uri-stem\b/m;
/** What `CONNECT` asks for. */
const HOST_AND_PORT = /^[\w.-]+:\d/;
const LINE = /[^\r\n]*\r?\n?/g;

export function isAccessLog(start: string): boolean {
  const sample = withoutControls(start).text;
  const lines = sample.split(/[\r\n]/).filter((line) => line.trim());
  return FIELDS.test(sample) || lines.filter((line) => REQUEST.test(line)).length * 2 > lines.length;
}

function targetInColumns(line: string, fields: string[]): string | undefined {
  const values = line.trim().split(/[ \t]/);
  const [path, query = '-'] = ['cs-uri-stem', 'cs-uri-query'].map((name) => values[fields.indexOf(name)]);
  if (line.startsWith('#') || !path?.startsWith('/')) return undefined;
  return query === '-' ? path : `${path}?${query}`;
}

function prefixOf(target: string): string | undefined {
  // In a request, `//a.php` is a path. The dot keeps it from being read as a host.
  if (target.startsWith('//')) return '/.';
  return HOST_AND_PORT.test(target) ? 'https://' : undefined;
}

/** What each line asks for. Referrers and the links in a robot's name are not requests. */
export function readAccessLog(text: string, add: (entry: Entry, position: number) => void): void {
  let fields: string[] | undefined;
  let place = 0;
  const hasControls = hasEscapeCharacter(text);
  for (const { 0: typed, index } of text.matchAll(LINE)) {
    const line = hasControls ? withoutControls(typed).text : typed;
    place += 1;
    if (FIELDS.test(line)) fields = line.trim().split(' ').slice(1);
    const target = fields ? targetInColumns(line, fields) : REQUEST.exec(line)?.[1];
    if (target) add({ text: target, place, prefix: prefixOf(target) }, index);
  }
}
