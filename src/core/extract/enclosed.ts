import { unfold } from '../encoding/index.ts';
import { derive, slice, type MappedText } from '../text/index.ts';
import { mayGoOn } from './ends.ts';
import { matchAt, textBefore } from './marks.ts';
import { startsWithLink } from './starts.ts';
import type { FoundLink } from './types.ts';
import { readAsOneLink } from './whole.ts';

// Links in prose whose end is shown by a pair of marks right around them.

const LONGEST = 8000;
const CONTENT: Record<string, RegExp> = {
  '<': new RegExp(`(?:[^<>\\n]|\\n[> ]*(?=[^\\s>])){1,${LONGEST}}(?=>)`, 'y'),
  '"': new RegExp(`[^"\\r\\n]{1,${LONGEST}}(?=")`, 'y'),
  "'": new RegExp(`[^'\\r\\n]{1,${LONGEST}}(?='(?!\\p{L}))`, 'uy'),
  '`': new RegExp(`[^\`\\r\\n]{1,${LONGEST}}(?=\`)`, 'y'),
  '(': new RegExp(`(?<=\\]\\()(?:[^()"\\r\\n]|\\([^()\\r\\n]{0,200}\\)){1,${LONGEST}}(?=\\))`, 'y'),
};
/** A line break with the indent or the quoting marks after it. https://www.rfc-editor.org/rfc/rfc3986#appendix-C */
const WRAP = /[ \t]*\r?\n[ \t>]*/g;
/** An attribute, an argument or a JSON member. Other quotes may hold someone's words. */
const IN_CODE = /(?:[=(]|": ?)["']{1,2}$|[<(]$/;

/** The first of several strings that a formula joins. */
const JOINED = /(?:concat\w*|verketten|join)\(["']{1,2}$/i;

export interface Enclosed extends Pick<FoundLink, 'source' | 'doubts' | 'role'> {
  end: number;
}

/** `text` is the region's, with its placeholders masked. */
export function readEnclosed(region: MappedText, text: string, start: number): Enclosed | undefined {
  const opener = text[start - 1] ?? '';
  const pattern = CONTENT[opener];
  const content = pattern && matchAt(pattern, text, start)?.[0];
  // Slack puts a label after a bar.
  if (!content || (opener === '<' && /[^ ]\|[^&]*$/.test(content))) return undefined;
  const end = start + content.length;
  const inside = slice(region, start, start + content.trimEnd().length);
  const source = content.includes('\n') ? derive(inside, (wrapped) => unfold(wrapped, WRAP)) : inside;
  const doubts = startsWithLink(source.text) && readAsOneLink(source.text, 'link');
  if (!doubts) return undefined;
  const before = textBefore(text, start);
  const space = IN_CODE.test(before) ? -1 : content.indexOf(' ');
  const more = [
    ...(space < 0 ? [] : [space]),
    ...(mayGoOn(text, end) || JOINED.test(before) ? [source.text.length] : []),
  ];
  return { source, doubts: [...doubts, ...more], end, role: opener === '(' ? 'target' : undefined };
}
