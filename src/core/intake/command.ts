import { percentEncode, readBackslash, SHELL_ESCAPE } from '../encoding/index.ts';
import { rewrite, spanOf, type Span } from '../text/index.ts';
import { escaped, withFields, type Field } from './fields.ts';
import type { Requested } from './left-out.ts';
import { join, part, refine, type PiecedText } from './pieced.ts';
import { inSingleQuotes, shellWords, type Word } from './shell.ts';

const COMMAND = /(?:^|[$#%>] |\bsudo )(curl|wget)(?:\.exe)?\s/;
/** The surest sign first, since `out.html` may be a host or a file. */
const URL_ARGUMENTS = [/^[\w+]+:\/\//, /^(?:localhost|[\w-]+\.[\w.-]+[:/?])/, /^[\w-]+\.[\w.-]+$/];

/** The short options that take a value. */
const VALUE_LETTERS = { curl: /[ACDEFHKPQTUXYbcdemortuwxyz]/, wget: /[ABDIOPQRTUXaeilotw]/ };
/** The long ones that matter here, or whose value could pass for the URL. */
const TAKES_VALUE =
  /^(?:(?:data|post|body|url|output|cookie|user)(?:-.+)?|form(?:-string)?|header|json|referer|proxy|request|method|upload-file|oauth2-bearer)$/;
const CURL_NAMES: Record<string, string> = {
  A: 'user-agent',
  F: 'form',
  G: 'get',
  H: 'header',
  I: 'head',
  T: 'upload-file',
  X: 'request',
  b: 'cookie',
  d: 'data',
  e: 'referer',
  u: 'user',
};
const DATA = /^(?:data|json$)/;
const OTHER_BODY = /^(?:form|upload-file|post-|body-)/;
const HEADER = /^(?:header|cookie|referer|user|user-agent|oauth2-bearer)$/;

interface Argument {
  /** An option's long name, or `url` for a word that is no option. */
  name: string;
  value?: PiecedText;
  /** With the space before it. */
  whole: Span;
}

function readArguments(words: Word[], program: 'curl' | 'wget'): Argument[] {
  const found: Argument[] = [];
  for (let index = 0; index < words.length; index += 1) {
    const { value: word, start, end } = words[index]!;
    const whole = { start: start - 1, end };
    /** The rest of this word or, where there is none, the next word. */
    const valueFrom = (at: number): PiecedText | undefined => {
      if (at < word.text.length) return part(word, at);
      whole.end = words[(index += 1)]?.end ?? end;
      return words[index]?.value;
    };
    const [option, long] = /^--([^=]*)=?|^-/.exec(word.text) ?? [];
    if (!option) found.push({ name: 'url', value: word, whole });
    else if (long !== undefined)
      found.push({ name: long, value: TAKES_VALUE.test(long) ? valueFrom(option.length) : undefined, whole });
    else {
      // Short options may share a dash, up to the first that takes a value: `-sGd page=2`.
      for (let at = 1, value; at < word.text.length && !value; at += 1) {
        const letter = word.text[at]!;
        if (VALUE_LETTERS[program].test(letter)) value = valueFrom(at + 1);
        if (program === 'curl' && CURL_NAMES[letter]) found.push({ name: CURL_NAMES[letter], value, whole });
      }
    }
  }
  return found;
}

/** curl leaves only unreserved characters as they are, and writes a space as `+`. */
const escapeAsCurl = (character: string): string => (character === ' ' ? '+' : percentEncode(character, /[^]/gu));

/** What an option adds to the query; nothing when it names a file. https://curl.se/docs/manpage.html#--data-urlencode */
function pairOf(name: string, value: PiecedText): PiecedText | undefined {
  const { text } = value;
  if (name === 'url-query' && text.startsWith('+')) return part(value, 1);
  if (!name.includes('url')) return text.startsWith('@') && name !== 'data-raw' ? undefined : value;
  const equals = text.indexOf('=');
  if (equals < 0 && text.includes('@')) return undefined;
  const content = escaped(part(value, equals + 1), escapeAsCurl);
  return equals > 0 ? join([part(value, 0, equals), '=', content]) : content;
}

/** The URL that a `curl` or `wget` line asks for. */
export function fromCommand(text: string): Requested | undefined {
  const command = COMMAND.exec(text);
  if (!command) return undefined;
  const all = readArguments(shellWords(text, spanOf(command).end), command[1] as 'curl' | 'wget');
  const named = (pattern: RegExp): Argument[] => all.filter(({ name }) => pattern.test(name));
  const has = (pattern: RegExp): boolean => named(pattern).length > 0;
  const operands = named(/^url$/).flatMap(({ value }) => value ?? []);
  const address = URL_ARGUMENTS.map((sign) => operands.find((word) => sign.test(word.text))).find(Boolean);
  if (!address) return undefined;

  // With `-G` the data is the query, and curl then drops `--url-query`.
  const dataIsQuery = has(/^get$/) && has(DATA);
  const options = named(dataIsQuery ? DATA : /^url-query$/);
  const fields = options.flatMap(({ name, value, whole }): Field[] => {
    const pair = value && pairOf(name, value);
    return pair ? [{ pair, whole }] : [];
  });
  const end = options.at(-1)?.whole.end ?? 0;
  const url = withFields(
    // Even between quotes, terminals escape what is pasted and browsers escape what curl would take for a range.
    refine(address, (word) => rewrite(word, SHELL_ESCAPE, readBackslash)),
    fields,
    (pair) => ({ start: end, end, insert: ` ${dataIsQuery ? "-d '" : "--url-query '+"}${inSingleQuotes(pair)}'` }),
  );

  const body = has(OTHER_BODY) || (has(DATA) && !dataIsQuery);
  const implied = has(/^head$/) ? 'HEAD' : has(/^upload-file$/) ? 'PUT' : body ? 'POST' : undefined;
  const method = named(/^(?:request|method)$/).at(-1)?.value?.text ?? implied;
  const data = fields.length < options.length || (dataIsQuery && has(/^url-query$/));
  return { ...url, leftOut: { method, headers: has(HEADER), body, data } };
}
