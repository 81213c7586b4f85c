import { textOf } from '../text/index.ts';
import { isSpecial, parseUrl, type ParsedUrl } from '../url/index.ts';

const START = /^(jdbc:[\w:+.-]+|[a-z][\w+.-]*):\/\/(?:[^/?#\s]*@)?([^/?#\s@]*)(?![^/?#])/di;

/**
 * Reads what database drivers take and the standard does not: a scheme such as `jdbc:postgresql`, a list of hosts
 * with ports, and SQL Server's `host\instance`. A list is one opaque host. Undefined for any other text.
 */
export function parseConnectionString(text: string): ParsedUrl | undefined {
  const match = START.exec(text);
  if (!match) return undefined;
  const [scheme, hosts] = [match[1]!.toLowerCase(), match[2]!];
  const isList = hosts.includes(',');
  if (!scheme.startsWith('jdbc:') && (isSpecial(scheme) || !/[,\\]/.test(hosts) || parseUrl(text).ok)) return undefined;
  if (isList && !hosts.split(',').every((host) => parseUrl(`x://${host}`).ok)) return undefined;
  // Stand-ins of the same length leave every span where it is.
  const [start, end] = match.indices![2]!;
  const oneHost = isList ? 'x'.repeat(hosts.length) : hosts.replace(/(?<=\w)\\(?=\w)/, 'x');
  const url = parseUrl('x'.repeat(scheme.length) + text.slice(scheme.length, start) + oneHost + text.slice(end));
  return url.ok ? { ...url, input: text, scheme, host: textOf(text, url.spans.host!) } : undefined;
}
