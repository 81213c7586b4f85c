import type { Cleaning } from './clean/index.ts';
import type { CheckCodes } from './codes.ts';
import { accepted, type Finding } from './finding.ts';
import { flatten, urlValues, type ValueNode } from './nested/index.ts';
import type { Purpose } from './purposes/index.ts';
import type { Span } from './text/index.ts';
import { parseUrl, SCRIPT_SCHEMES, type ParsedUrl } from './url/index.ts';

// The addresses inside a link that no wrapper is known for, such as a `redirect_uri` or a mail's recipient.

type Found = Finding<CheckCodes>;
type SiteCheck = (url: ParsedUrl) => Found[];

/** Code, and not a subject such as `JavaScript: Array.map() question` or a search for `javascript: the good parts`. */
const SCRIPT = /^ *(javascript|vbscript):(?:\/\/|[\w$.[\]'"/]*[(=`]| +[\w$.]+\(\S*\);?$)/i;
/** Up to the first white space, since words may follow, as in `https://example.com via @kim`. */
const ADDRESS = /^\s*(?:https?:|[/\\]{2}|mailto:[^@\s]*@)(\S+)/i;

/** False for most links, which then have no such finding. Base64 is left to the sieve for secrets. */
export const mayCarry = ({ input, spans }: ParsedUrl): boolean =>
  /(?:script|https?|mailto)[:%]|[/\\]{2}|%(?:25){0,8}(?:2f|5c|0[9ad])/i.test(input.slice(spans.host?.end));

function poserIn(addresses: { url?: ParsedUrl; span?: Span }[], siteFindings: SiteCheck): Found | undefined {
  for (const { url, span } of addresses) {
    const danger = url && siteFindings(url).find(({ severity }) => severity === 'danger');
    if (danger) return { code: 'carried-address', severity: 'danger', span, values: { host: danger.values!.host! } };
  }
  return undefined;
}

function scriptIn(values: ValueNode[]): Found | undefined {
  for (const { text, span } of values) {
    // A browser drops tabs and line breaks from an address.
    const scheme = SCRIPT.exec(text.replace(/[\t\n\r]/g, ''))?.[1]!.toLowerCase();
    if (scheme) return { code: 'carried-address', variant: 'script', severity: 'warning', span, values: { scheme } };
  }
  return undefined;
}

function addressIn({ text, span }: ValueNode): { url?: ParsedUrl; span: Span } {
  const rest = ADDRESS.exec(text)?.[1];
  return { url: rest === undefined ? undefined : accepted(parseUrl(`https://${rest}`)), span };
}

/** The first that poses as another site, and the first script. `tree` and the spans are the destination's. */
export function carriedFindings(
  { destination, deadEnd }: Cleaning,
  tree: ValueNode[],
  { addresses = [] }: Purpose,
  siteFindings: SiteCheck,
): Found[] {
  const values = [...flatten(tree), ...(mayCarry(destination) ? urlValues(destination) : [])];
  const poser = poserIn([...values.map(addressIn), ...addresses.map((url) => ({ url }))], siteFindings);
  // A wrapper's own finding says more.
  const script = SCRIPT_SCHEMES.has(deadEnd?.scheme ?? '') ? undefined : scriptIn(values);
  return [poser, script].filter((finding) => finding !== undefined);
}
