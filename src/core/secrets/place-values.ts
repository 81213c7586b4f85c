// The values that count as a key or a code, where their place in a link suggests one.
import { looksGenerated } from './generated.ts';
import { isWorded, looksRandom } from './looks.ts';
import { REDACTED } from './types.ts';

/** What follows `/password/` or `/token/` in the address of a page. */
export const PAGE_NAME =
  /^(?:new|edit|change|update|create|set|save|check|request|email|expired?|success|error|index|list|show|view|help|info|policy|generat\w+|manage\w*|refresh|revoke|settings|v\d)$|\.(?:s?html?|php|aspx?|jsp|cfm|pdf|png|jpe?g|gif|svg|webp|woff2?|ttf|css|[jt]sx?|java|kt|py|rb|go|rs|cs|cpp|swift|md)$/i;
/** `20240115`, `2024-2025`, `iso9001` */
const DATE_OR_STANDARD =
  /^(?:19|20)\d\d(?:(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])|-(?:19|20)\d\d)$|^(?:iso|iec|din|rfc|ieee)-?\d+$/i;

/** `482913`, `K7Q-F2M` */
const DIGITS_OR_GROUPS = /^\d{5,14}$|^[A-Z\d]{3,6}-[A-Z\d]{3,6}$/;
/** A digit before the end, three digits, two humps or only capitals: `k7qfm`, `abc123`, `aBcDeF`, `KQFMZT`. */
const MIXED_UP = /\d.*\D|\d{3}|[a-z][A-Z].*[a-z]?[A-Z]|^[A-Z]{6,8}$/;
const CAMEL_CASE_WORDS = /^[A-Z]?[a-z]{3,}(?:[A-Z][a-z]{3,})*$/;
const THREE_WORDS = /[a-z]{3}-[a-z]{2,}-[a-z]{2}/;

/** Too short to tell by its looks alone, but no year, word or `step2` either. */
export const isShortCode = (value: string): boolean =>
  DIGITS_OR_GROUPS.test(value) ||
  (/^[a-z\d]{5,40}$/i.test(value) && MIXED_UP.test(value) && value !== REDACTED && !CAMEL_CASE_WORDS.test(value));

/** Without a name to vouch for it, `20240115` is a date and `sommerfest2024` a title. */
export const isBareCode = (segment: string): boolean =>
  isShortCode(segment) && !DATE_OR_STANDARD.test(segment) && !isWorded(segment);

export const isKey = (value: string): boolean =>
  !PAGE_NAME.test(value) && (looksRandom(value) || (value.length >= 10 && looksGenerated(value))) && !isWorded(value);

/** For a weak sign: a slug that ends in an id, as `desk-lamp-review-9f3a7c1e5b2d` does, is not enough. */
export const isWholeKey = (value: string): boolean =>
  (/^[a-z\d]+$/i.test(value) || looksRandom(value)) && !THREE_WORDS.test(value) && isKey(value);
