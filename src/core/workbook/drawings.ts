// hucre gives no link of a picture or shape, and the text of only some. So drawings are just searched, to warn of them.
import { nextLinkStart } from '../extract/index.ts';

export const DRAWING_PART = /(?:^|\/)(?:drawings|diagrams)\//;

/** A target such as `#Sheet2!A1` is a place in the workbook. */
const LINK_OUT =
  /<(?:\w+:)?Relationship(?=[^<]*?\sType\s*=\s*["'][^"'<]*\/hyperlink["'])[^<]*?\sTarget\s*=\s*["'][^#"']/;
const RUN_OR_BREAK = /<(?:\w+:)?t(?:\s[^<>]*)?>([^<]*)|<\/(?:\w+:)?p>|<(?:\w+:)?br\b/g;

/** Takes a drawing or its relationships. */
export function holdsAddress(xml: string): boolean {
  if (LINK_OUT.test(xml)) return true;
  let text = '';
  for (const [, run = '\n'] of xml.matchAll(RUN_OR_BREAK)) text += run;
  return Boolean(nextLinkStart(text));
}
