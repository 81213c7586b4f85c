import { DEFANGED_MARK, DEFANGED_SCHEME } from '../encoding/index.ts';
import { ENDS_IN_WORDS, type ParsedUrl } from '../url/index.ts';

/** Schemes whose ordinary use looks like `host:port`, `user:password@host` or `label:https://…`. */
const KNOWN_OPAQUE_SCHEME =
  /^(?:mailto|tel|callto|fax|sms|smsto|facetime|geo|urn|sips?|xmpp|acct|skype|news|data|javascript|vbscript|blob|filesystem|view-source|feed|jar|jdbc|intent|read|web\+.*|.*-.*)$/;
/** What follows the colon in `localhost:3000`, `URL: …`, `link:https://…` and `kim:password@example.com`. */
const ACCIDENTAL_OPAQUE_PATH =
  /^(?:\d+(?:\/|$)|\s|["'<]?https?:|[^@/]*@(?:[\w-]+(?:\.[\w-]+)+(?::\d+)?|[\w-]+:\d+)(?:\/|$))/i;
/** The standard drops the tab or line break after a title, which then becomes part of the scheme. */
const TITLE_BEFORE_LINK = /^[^:]*[\t\n\r]https?:/i;
/** A link, two words or more, and a full stop. */
const SENTENCE = /^https?:\S+ \S+ .*\p{L}[.!?]$/iu;
const DATABASE_SCHEME = /sql|postgres|maria|mongo|redis|amqp/;
/** As in `my-service:8080`, whose name would otherwise pass for an app's scheme. */
const LOCAL_PORT = /^\d{4,5}(?:\/|$)/;

/** `htp://`, `ttps://`, `htttps://` */
export const MISTYPED_SCHEME = /^(?!https?:)h{0,2}t{1,3}p{1,2}s{0,2}:\/\//i;
export const WINDOWS_PATH = /^(?:[a-z]:(?:\\|\/(?!\/))|\\\\[\w.?])/i;
/** `#`, `/` or `?` in a password ends the authority early, so that the user name becomes the host. */
export const DELIMITER_IN_PASSWORD = /^[a-z][\w+.-]*:\/\/[^:/?#@\s]*:[^/?#\s]*([/?#])[^@\s]*@[\w[]/di;

/** Whether the standard accepts text that was plainly meant as something else, such as `localhost:3000`. */
export function isValidByAccident({ input, scheme, opaquePath, path, host }: ParsedUrl): boolean {
  if ([DEFANGED_SCHEME, MISTYPED_SCHEME, TITLE_BEFORE_LINK, WINDOWS_PATH].some((sign) => sign.test(input))) return true;
  if (input.includes(' ') && SENTENCE.test(input) && !ENDS_IN_WORDS.test(input)) return true;
  if (opaquePath) {
    if (scheme.includes('-') && LOCAL_PORT.test(path)) return true;
    const isHostName = scheme.includes('.');
    return (isHostName || !KNOWN_OPAQUE_SCHEME.test(scheme)) && ACCIDENTAL_OPAQUE_PATH.test(path);
  }
  if (host === null) return false;
  if (host === 'http' || host === 'https') return path.startsWith('//');
  if (host.search(DEFANGED_MARK) >= 0) return true;
  const cut = host.includes('.') ? null : DELIMITER_IN_PASSWORD.exec(input);
  if (!cut) return false;
  // In `postgres://db:5432/app?user=kim@example.com`, the `@` belongs to a parameter.
  const hasParameter = /=[^=@]/.test(cut[0]);
  return cut[1] === '#' || (DATABASE_SCHEME.test(scheme) && !hasParameter);
}
