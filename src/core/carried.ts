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

/** Code, and not a search for `javascript: the good parts`. */
const SCRIPT = /^\s*(javascript|vbscript):\s*[\w$.[\]'"/]*[(=`]/i;

/** False for most links, which then have no such finding. Base64 is left to the sieve for secrets. */
export const mayCarry = ({ input, spans }: ParsedUrl): boolean =>
  /script[:%]|[:/\\][/\\]|%(?:25){0,8}(?:2f|5c)/i.test(input.slice(spans.host?.end));

function poserIn(addresses: { url: ParsedUrl; span?: Span }[], siteFindings: SiteCheck): Found | undefined {
  for (const { url, span } of addresses) {
    const danger = siteFindings(url).find(({ severity }) => severity === 'danger');
    if (danger) return { code: 'carried-address', severity: 'danger', span, values: { host: danger.values!.host! } };
  }
  return undefined;
}

function scriptIn(values: ValueNode[]): Found | undefined {
  const value = values.find(({ text }) => SCRIPT.test(text));
  if (!value) return undefined;
  const scheme = SCRIPT.exec(value.text)![1]!.toLowerCase();
  return { code: 'carried-address', variant: 'script', severity: 'warning', span: value.span, values: { scheme } };
}

/** The first that poses as another site, and the first script. `tree` and the spans are the destination's. */
export function carriedFindings(
  { destination, deadEnd }: Cleaning,
  tree: ValueNode[],
  { addresses = [] }: Purpose,
  siteFindings: SiteCheck,
): Found[] {
  const values = flatten(tree);
  const inValues = values.flatMap(({ layer, text, span }) => {
    // `//example.net` takes the link's scheme.
    const url = layer?.url?.host && accepted(layer.url.scheme ? layer.url : parseUrl(text, destination));
    return url ? { url, span } : [];
  });
  const found = [poserIn([...inValues, ...addresses.map((url) => ({ url }))], siteFindings)];
  // A wrapper's own finding says more.
  if (!SCRIPT_SCHEMES.has(deadEnd?.scheme ?? ''))
    found.push(scriptIn(mayCarry(destination) ? [...urlValues(destination), ...values] : values));
  return found.filter((finding) => finding !== undefined);
}
