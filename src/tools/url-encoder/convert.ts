import { ESCAPED_CHARACTER } from '../../core/encoding/index.ts';
import type { Finding, Refusal } from '../../core/finding.ts';
import { refuseLongText } from '../../core/limits.ts';
import { findLoneSurrogate, textOf } from '../../core/text/index.ts';
import { decode, type Decoded } from './decode.ts';
import { encode } from './encode.ts';
import type { Settings } from './inputs.ts';
import { isAllUtf8 } from './mixed-charsets.ts';
import { readingsOf } from './readings.ts';
import { formRegion } from './regions.ts';
import { toStandardEscapes, UNICODE_ESCAPE } from './unicode-escapes.ts';
import type { ToolCodes } from './message-codes.ts';

export interface Conversion {
  /** Empty when refused. */
  output: string;
  /** When refused: what could be read. */
  partial: string;
  refusal?: Refusal<ToolCodes>;
  /** A fix is a change of settings, given by `fixedSettings`. */
  findings: Finding<ToolCodes>[];
}

const AN_ESCAPE = new RegExp(ESCAPED_CHARACTER, 'i');
/** A URL's delimiters and a list's line ends. */
const BETWEEN_VALUES = /[:/?#&=\r\n]/;
/** A delimiter, or a percent sign that starts no escape. */
const ESCAPED_ONCE = /%(?:3[adf]|2[36f]|25(?![\da-f]{2}))/i;
/** A whole character, as `%25ab` in `100%25above` is not. */
const ESCAPED_ESCAPE = new RegExp(ESCAPED_CHARACTER.replaceAll('%', '%25'), 'i');
/** In an older charset, letters take a run of such bytes. */
const ESCAPED_BYTES = /%25[\da-f]{2}.?%25[\da-f]{2}/i;

const refuse = (refusal: Refusal<ToolCodes>): Conversion => ({ output: '', partial: '', findings: [], refusal });

/** Applies `convert` to the whole text or to each line, leaving line ends as they are. */
function eachPiece({ text, lines, scope }: Settings, convert: (piece: string, offset: number) => string): string {
  // Spaces around a URL are not part of it.
  const apply = (piece: string, offset: number): string =>
    scope === 'url' ? convert(piece.trim(), offset + piece.length - piece.trimStart().length) : convert(piece, offset);
  return lines ? text.replace(/[^\r\n]+/g, apply) : apply(text, 0);
}

function encodeAll(settings: Settings): Conversion {
  const { text, scope, charset } = settings;
  const lone = findLoneSurrogate(text);
  if (lone) return refuse({ ok: false, code: 'lone-surrogate', span: lone });
  const escape = scope === 'url' ? undefined : AN_ESCAPE.exec(text);
  const findings: Finding<ToolCodes>[] = escape
    ? [{ code: 'already-encoded', severity: 'info', values: { escape: escape[0] }, fix: [] }]
    : [];
  if (charset !== 'utf-8' && /[^\0-\x7f]/.test(text))
    findings.push({ code: 'always-utf8', severity: 'info', values: { charset: charset.toUpperCase() } });
  return { output: eachPiece(settings, (piece) => encode(piece, settings)), partial: '', findings };
}

/**
 * Encoding a value again leaves none of its delimiters escaped just once. So `a%252Fb` was encoded twice, whereas
 * `%3Fq%3Da%2520b` is a link that was encoded once, with the escape that it needs.
 */
const isEncodedTwice = (value: string): boolean =>
  (ESCAPED_ESCAPE.test(value) || ESCAPED_BYTES.test(value)) && !ESCAPED_ONCE.test(value);

function decodingFindings({ text, scope, form }: Settings, output: string, hasPlus: boolean): Finding<ToolCodes>[] {
  const findings: Finding<ToolCodes>[] = [];
  const isTwice = text.split(BETWEEN_VALUES).some(isEncodedTwice);
  if (scope === 'url' && isTwice) findings.push({ code: 'double-encoded', severity: 'info', variant: 'kept' });
  else if (isTwice) findings.push({ code: 'double-encoded', severity: 'info', fix: [] });
  else if (scope !== 'url' && AN_ESCAPE.test(output))
    findings.push({ code: 'link-escapes', severity: 'info', fix: [] });
  if (!form && hasPlus) findings.push({ code: 'plus-kept', severity: 'info', fix: [] });
  return findings;
}

/** Other ways to read what was refused. */
function offers(settings: Settings, cause: string, locale: string): Finding<ToolCodes>[] {
  const escape = UNICODE_ESCAPE.exec(settings.text)?.[0];
  if (escape && toStandardEscapes(settings.text) !== settings.text)
    return [{ code: 'unicode-escape', severity: 'info', values: { escape }, fix: [] }];
  if (cause !== 'not-utf8') return [];
  return readingsOf(settings, locale).map(({ isMixed, ...values }) => ({
    code: isMixed ? 'mixed-charsets' : 'legacy-charset',
    severity: 'info',
    values,
    fix: [],
  }));
}

/** Text in an older charset is seldom valid UTF-8 by chance: `caf%C3%A9` is hardly `cafﾃｩ`. */
function charsetDoubts({ text, charset }: Settings): Finding<ToolCodes>[] {
  if (charset === 'utf-8' || !isAllUtf8(text)) return [];
  return [{ code: 'valid-utf8', severity: 'warning', values: { charset: charset.toUpperCase() }, fix: [] }];
}

function decodeAll(settings: Settings, locale: string): Conversion {
  let first: Decoded['bad'];
  let hasPlus = false;
  const output = eachPiece(settings, (piece, offset) => {
    hasPlus ||= textOf(piece, formRegion(piece, settings.scope)).includes('+');
    const { text, bad } = decode(piece, settings);
    first ??= bad && { cause: bad.cause, start: bad.start + offset, end: bad.end + offset };
    return text;
  });
  const doubts = charsetDoubts(settings);
  if (!first) return { output, partial: '', findings: [...doubts, ...decodingFindings(settings, output, hasPlus)] };
  const values = { escape: textOf(settings.text, first), charset: settings.charset };
  const findings = [...doubts, ...offers(settings, first.cause, locale)];
  return { output: '', partial: output, findings, refusal: { ok: false, code: first.cause, span: first, values } };
}

/** The page's locale helps to choose among older charsets. */
export function convert(settings: Settings, locale: string): Conversion {
  const refusal = refuseLongText(settings.text);
  if (refusal) return refuse(refusal);
  return settings.action === 'encode' ? encodeAll(settings) : decodeAll(settings, locale);
}
