import { characterOfHex } from '../text/index.ts';
import { isWebScheme, serializeUrl, type ParsedUrl } from '../url/index.ts';

// Each snippet asks for what a browser would: the serialised URL, which is ASCII and has no dot segments, without
// its fragment. There is none for a URL that is not `http:` or `https:`.

/** The address as a string literal, which JavaScript and Python write alike while it is ASCII. */
const addressLiteral = (url: ParsedUrl): string =>
  JSON.stringify(serializeUrl({ ...url, username: '', password: '', fragment: null }));

/** Neither `fetch` nor `urllib` takes credentials in a URL. https://www.rfc-editor.org/rfc/rfc7617#section-2 */
function basicAuthorization({ username, password }: ParsedUrl): string | undefined {
  if (!username && !password) return undefined;
  const toByte = (_: string, hex: string): string => characterOfHex(hex);
  return `Basic ${btoa(`${username}:${password}`.replace(/%([\da-f]{2})/gi, toByte))}`;
}

/** For a POSIX shell. */
export function asCurl(url: ParsedUrl): string | undefined {
  if (!isWebScheme(url.scheme)) return undefined;
  const address = serializeUrl({ ...url, fragment: null });
  // curl reads brackets and braces as ranges and lists of URLs.
  const options = /[[\]{}]/.test(address) ? '--globoff ' : '';
  return `curl ${options}'${address.replaceAll("'", "'\\''")}'`;
}

export function asJavaScript(url: ParsedUrl): string | undefined {
  if (!isWebScheme(url.scheme)) return undefined;
  const authorization = basicAuthorization(url);
  const options = authorization ? `, {\n  headers: { Authorization: "${authorization}" },\n}` : '';
  return `const response = await fetch(${addressLiteral(url)}${options});\nconsole.log(await response.text());`;
}

/** With `urllib`, because `requests` rewrites a URL's escapes, which breaks a signature. */
export function asPython(url: ParsedUrl): string | undefined {
  if (!isWebScheme(url.scheme)) return undefined;
  const authorization = basicAuthorization(url);
  return [
    'from urllib.request import Request, urlopen',
    '',
    `request = Request(${addressLiteral(url)})`,
    // An ordinary header would follow a redirect to another host.
    ...(authorization ? [`request.add_unredirected_header("Authorization", "${authorization}")`] : []),
    'with urlopen(request) as response:',
    '    print(response.read().decode(errors="replace"))',
  ].join('\n');
}
