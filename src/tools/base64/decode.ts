import { decodeBase64, decodeEntities, percentDecode } from '../../core/encoding/index.ts';
import type { Finding, Refusal } from '../../core/finding.ts';
import { declaresBase64 } from '../../core/nested/index.ts';
import { spanOf } from '../../core/text/index.ts';
import type { ToolCodes } from './message-codes.ts';

export interface Decoded {
  ok: true;
  bytes: Uint8Array<ArrayBuffer>;
  findings: Finding<ToolCodes>[];
  /** By a data URL. */
  declaredType?: string;
  declaredCharset?: string;
}

/** What may stand around the Base64: a header's name or PEM lines, and quotes or Python's `b''`. */
const BEFORE = /^(?:b(?=["']))?["'`“„‘«]?(?:(?:(?:proxy-)?authorization: ?)?basic |-{5}BEGIN [A-Z\d ]{1,40}-{5})?/i;
const AFTER = /(?:-{5}END [A-Z\d ]{1,40}-{5}(?:\\n)?)?(?:["'`”“’»][,;]?)?(?:\);?)?$/;
/** Up to its comma. JSON may escape the slash of its type, and HTML also the plus. */
const DATA_URL = /\bdata:([\w.+-]{1,50}(?:\\?\/|&#(?:x2f|47);)(?:[\w.+-]|&#(?:x2b|43);){1,100})?(;[^,:]{0,500})?,/gi;
const CHARSET = /; *charset=(?:\\?")?([\w.-]+)/i;
/** The quote or bracket that closes a data URL in HTML, CSS, Markdown or JSON, or the size that follows it in `srcset`. */
const END_OF_DATA_URL = /\\?["'`”“’»)<>]|&(?:quot|apos|#3[49]);| \d{1,4}(?:\.\d{1,2})?[wx][,"']|$/;
/** How far from the end `AFTER` is looked for, which keeps that search short. */
const LONGEST_ENDING = 70;
/** Neither Base64 nor layout, nor the percent, JSON or HTML escape of one of these: `*`, `%41` or `\t`. */
const FOREIGN =
  /(?!&#(?:x(?:2[BbFf]|3[Dd]|0?[AaDd])|4[37]|61|1[03]);|(?<=&)#|(?<=&#\w{2,3});)[^\w+/=\s%\\\p{Cf}-]|%(?!(?:25)?(?:2[BbFf0]|3[Dd]|0[AaDd]))|\\(?![nr/]|u00(?:2[BbFf]|3[Dd]))/u;
/** `%2B`, `%252B`, `\u002b`, `\/` or `\n`. */
const ESCAPE = /(?:%(?:25)?|\\u00)([\da-f]{2})|\\./gi;
const PADDING = /=|(?:%(?:25)?|\\u00|&#x)3d|&#61/i;
const DATA_AFTER_PADDING = /[^=\s]/;

const note = (code: Exclude<ToolCodes['findings'][number], `${string}.${string}`>): Finding<ToolCodes> => ({
  code,
  severity: 'info',
});

/** A query turns `+` into a space. Spaces count as layout only where the length or their even spacing says so. */
function spacesArePluses(lines: string[]): boolean {
  const text = lines.join('');
  if (!text.includes(' ') || /[+_-]/.test(text)) return false;
  const groups = text.split(' ');
  const fitsAsPluses = text.length % 4 === 0;
  const fitsWithout = (text.length - groups.length + 1) % 4 === 0;
  if (fitsAsPluses !== fitsWithout) return fitsAsPluses;
  return !groups.slice(0, -1).every(({ length }) => length > 0 && length % 4 === 0);
}

function readBody(body: string, offset: number, findings: Finding<ToolCodes>[]): Decoded | Refusal<ToolCodes> {
  const foreign = FOREIGN.exec(body);
  if (foreign)
    return { ok: false, code: 'base64-character', span: spanOf(foreign, offset), values: { character: foreign[0] } };

  const unescaped = decodeEntities(body).text.replace(ESCAPE, (escape, hex?: string) =>
    hex ? percentDecode(`%${hex}`) : escape === '\\/' ? '/' : '\n',
  );
  const lines = unescaped
    .replace(/\p{Cf}/gu, '')
    .split(/[\r\n]+/)
    .map((line) => line.trim());
  const pluses = spacesArePluses(lines);
  const text = lines
    .join('')
    .replaceAll(' ', pluses ? '+' : '')
    .replace(/\s+/g, '');
  const data = text.split('=', 1)[0]!;
  if (DATA_AFTER_PADDING.test(text.slice(data.length)) || (text && !data))
    return { ok: false, code: 'base64-padding', span: spanOf(PADDING.exec(body)!, offset) };
  const bytes = decodeBase64(data);
  const end = offset + body.trimEnd().length;
  if (!bytes) return { ok: false, code: 'base64-cut-off', span: { start: end - 1, end } };

  if (unescaped !== body) findings.push(note('escapes'));
  if (pluses) findings.push({ code: 'spaces-as-plus', severity: 'warning' });
  else if (text !== unescaped.trim()) findings.push(note('white-space'));
  if (/[_-]/.test(data))
    findings.push(/[+/]/.test(data) ? { code: 'mixed-alphabets', severity: 'warning' } : note('url-alphabet'));
  const wanted = Math.ceil(data.length / 4) * 4;
  if (text.length !== wanted) findings.push(note(text.length < wanted ? 'padding-missing' : 'padding-extra'));
  return { ok: true, bytes, findings };
}

/** The first that is in Base64, wherever it stands. */
function readDataUrl(typed: string, all: RegExpExecArray[]): Decoded | Refusal<ToolCodes> {
  const [first, second] = all.filter(([, , parameters = '']) => declaresBase64(parameters));
  if (!first) return { ok: false, code: 'data-url-not-base64', span: spanOf(all[0]!) };
  const declaredType = decodeEntities(first[1] ?? 'text/plain').text.replace('\\', '');
  const findings: Finding<ToolCodes>[] = [{ code: 'data-url', severity: 'info', values: { type: declaredType } }];
  if (second) findings.push(note('several-data-urls'));
  const { end: start } = spanOf(first);
  const rest = typed.slice(start, second?.index);
  const body = readBody(rest.slice(0, rest.search(END_OF_DATA_URL)), start, findings);
  return body.ok ? { ...body, declaredType, declaredCharset: CHARSET.exec(first[2]!)?.[1] } : body;
}

/** Takes Base64 as it is found in the wild, and says what it put right. Spans refer to the text as typed. */
export function decode(typed: string): Decoded | Refusal<ToolCodes> {
  const dataUrls = [...typed.matchAll(DATA_URL)];
  if (dataUrls.length > 0) return readDataUrl(typed, dataUrls);
  const text = typed.trim();
  const start = typed.length - typed.trimStart().length;
  const skipped = BEFORE.exec(text)![0].length;
  const rest = text.slice(skipped);
  const ending = skipped > 0 ? AFTER.exec(rest.slice(-LONGEST_ENDING))![0] : '';
  return readBody(
    rest.slice(0, rest.length - ending.length),
    start + skipped,
    skipped > 0 ? [note('input-repaired')] : [],
  );
}
