import { encodeSet, percentEncode, STRAY_PERCENT } from '../../core/encoding/index.ts';
import type { Settings } from './inputs.ts';
import { formRegion } from './regions.ts';

/** What each scope escapes beyond `encodeURIComponent`. `form` is the URL Standard's urlencoded set. */
const ALSO_ESCAPED = { strict: /[!'()*]/g, form: /[!'()~]/g };
const NOT_IN_A_URL = encodeSet(' "<>^`{|}\\\\[\\]');
const UP_TO_IPV6_HOST = /^((?:[a-z][\w+.-]*:)?\/\/(?:[^/?#@]*@)?|)%5B([\da-f:.]+)%5D/i;
const WITH_SPECIAL_SCHEME = /^(?:https?|wss?|ftp|file):/i;

function encodeValue(text: string, { scope, form }: Settings): string {
  const extra = scope === 'strict' ? ALSO_ESCAPED.strict : form ? ALSO_ESCAPED.form : undefined;
  const component = encodeURIComponent(text);
  const encoded = extra ? percentEncode(component, extra) : component;
  return form ? encoded.replaceAll('%20', '+') : encoded;
}

const encodeRegion = (text: string): string => percentEncode(text.replace(STRAY_PERCENT, '%25'), NOT_IN_A_URL);

function encodeUrl(text: string, { form }: Settings): string {
  const { start, end } = formRegion(text, 'url');
  // Before the query of a web address a backslash is a slash, and escaping it would change the path.
  const head = WITH_SPECIAL_SCHEME.test(text)
    ? text.slice(0, start).split('\\').map(encodeRegion).join('\\')
    : encodeRegion(text.slice(0, start));
  const query = text.slice(start, end);
  return (
    head.replace(UP_TO_IPV6_HOST, '$1[$2]') +
    encodeRegion(form ? query.replaceAll(' ', '+') : query) +
    encodeRegion(text.slice(end))
  );
}

/** The text must be well formed. */
export function encode(text: string, settings: Settings): string {
  return (settings.scope === 'url' ? encodeUrl : encodeValue)(text, settings);
}
