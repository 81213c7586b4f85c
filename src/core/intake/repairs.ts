import { percentDecodeMapped, refang } from '../encoding/index.ts';
import type { Readers } from '../extract/index.ts';
import { excerpt, rewrite } from '../text/index.ts';
import { MISTYPED_SCHEME } from './accidents.ts';
import { fromCommand } from './command.ts';
import { fromFetchCall } from './fetch-call.ts';
import { fromJsonObject } from './json-query.ts';
import type { Requested } from './left-out.ts';
import { fromSentence, linksIn } from './links-in.ts';

/** Gives the text that was meant, or nothing when the repair does not apply. */
type Repair = (text: string) => Requested | undefined;

const OPENER = /^[\p{Ps}\p{Pi}\p{Pf}"'`<*_~|]{1,4}/u;
const CLOSER = /[\p{Pe}\p{Pi}\p{Pf}"'`>]/u;
/** An IPv6 address, or markup such as `[url=…]label[/url]`. */
const OWN_BRACKET = /^\[[\da-f.]*:[\da-f:.]*\]|^\[+[^[\]]*\][^\].,;]/i;

const unquote: Repair = (text) => {
  const start = OPENER.exec(text)?.[0].length;
  // Inner quotes show that there is more than a link.
  if (!start || OWN_BRACKET.test(text) || /\]\(|["<>|]./.test(text.slice(start, -start - 2))) return;
  const end = text.length - (/[.,;!?。、،]$/.test(text) ? 1 : 0) - start;
  const closers = [...text.slice(end, end + start)];
  // Marks of emphasis, which a URL may end in, close only themselves.
  const closes = (closer: string): boolean => CLOSER.test(closer) || text.slice(0, start).includes(closer);
  return end > start && closers.every(closes) ? excerpt(text, { start, end }) : undefined;
};

/** `https%3A%2F%2F…`, `example.com%2Fa` and `%2Fa` */
const ENCODED_AS_A_WHOLE = /^(?:[a-z][\w+.-]*%(?:25)*3a|[\w.-]+\.[a-z]+%2f[^/]*$|%2f[^/]*$)/i;

const decodeWhole: Repair = (text) => (ENCODED_AS_A_WHOLE.test(text) ? percentDecodeMapped(text) : undefined);

/** The first of two: `https://https://example.com`. */
const DOUBLED_SCHEME = /^https?:\/\/(?=https?:?\/\/)/gi;
/** `https//`, `https;//`, `https ://` and `https：//` */
const MISTYPED_COLON = /^https?(?:(?:;| ?:? )?\/\/|[:：][/／]{2})/gi;

const mendScheme: Repair = (text) => {
  if (/^ｈｔｔｐ/i.test(text)) return rewrite(text, /[！-～]/g, (wide) => wide.normalize('NFKC'));
  if (MISTYPED_SCHEME.test(text)) return rewrite(text, /^\w+/g, (typed) => (/s/i.test(typed) ? 'https' : 'http'));
  if (text.search(DOUBLED_SCHEME) === 0) return rewrite(text, DOUBLED_SCHEME, () => '');
  return rewrite(text, MISTYPED_COLON, (typed) => typed.replace(/\W+/, '://'));
};

const METHOD = '(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)';
/** As it is sent, or as an application logs it. */
const REQUEST_LINE = new RegExp(String.raw`(?:^|")${METHOD} (\S+)(?: HTTP\/\d|$)|\b${METHOD} "?(\/[^\s"]*)`, 'dg');

const fromRequestLine: Repair = (text) => {
  const [match, another] = text.matchAll(REQUEST_LINE);
  const [start, end] = match?.indices?.slice(1).find(Boolean) ?? [];
  if (start === undefined || end === undefined || another) return undefined;
  return { ...excerpt(text, { start, end }), leftOut: { method: /[A-Z]+/.exec(match![0])![0] } };
};

export type RepairName =
  | 'quotes'
  | 'command'
  | 'fetch'
  | 'json'
  | 'markdown'
  | 'html'
  | 'request'
  | 'encoded'
  | 'defanged'
  | 'scheme'
  | 'sentence';

/** Each repair's result, in the order in which they are tried. The names are the variants of the `input-repaired` finding. */
export function* repairsOf(text: string, readers: Readers): Generator<[RepairName, Requested | undefined]> {
  yield ['quotes', unquote(text)];
  yield ['command', fromCommand(text)];
  yield ['fetch', fromFetchCall(text)];
  const links = linksIn(text, readers);
  yield ['json', fromJsonObject(text, links.first !== undefined)];
  if (links.areAddresses && !links.another) yield [links.format === 'markdown' ? 'markdown' : 'html', links.first];
  yield ['request', fromRequestLine(text)];
  yield ['encoded', decodeWhole(text)];
  yield ['defanged', refang(text)];
  yield ['scheme', mendScheme(text)];
  yield ['sentence', fromSentence(text, links)];
}
