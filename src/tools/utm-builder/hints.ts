import { keyOf, MAIN_TAGS, TAGS, type MainTag, type Tag } from '../../core/campaigns/index.ts';
import type { Finding } from '../../core/finding.ts';
import { shorten } from '../../core/text/index.ts';
import { ownValue, type Link } from './link.ts';
import type { Links } from './links.ts';
import { aroundPlaceholders, withoutPlaceholders } from './tag-values.ts';
import type { Wanted } from './tag-link.ts';
import type { ToolCodes } from './message-codes.ts';

/** Of a printable character, or the first byte of one beyond ASCII. */
const AN_ESCAPE = /%[2-7c-f][\da-f]/i;
/** `#/cart` and `#!/cart` */
const HASH_ROUTE = /^!?\//;

export function finalValue(wanted: Wanted, tag: Tag, own: () => string | undefined): string {
  const wish = wanted[tag];
  return wish === 'removed' ? '' : (wish?.value ?? own() ?? '');
}

/** Advice on the values as they end up in the links. A fix applies to the value of the tag that it names. */
export function findHints(links: Links, wanted: Wanted): Finding<ToolCodes>[] {
  const hints: Finding<ToolCodes>[] = [];
  const lacks = (link: Link, tag: Tag): boolean => finalValue(wanted, tag, () => ownValue(link, tag)) === '';
  const missing = MAIN_TAGS.filter((tag) => links.taggable.some((link) => lacks(link, tag)));
  if (missing.length > 0) {
    hints.push({ code: 'tags-missing', severity: 'info', values: { keys: missing.map(keyOf).join(', ') } });
  }
  for (const tag of links.taggable.length > 0 ? TAGS : []) {
    const value = finalValue(wanted, tag, () => links.shared[tag]);
    const values = { tag, key: keyOf(tag) };
    const lower = aroundPlaceholders(value, (text) => text.toLowerCase());
    if (wanted[tag] && AN_ESCAPE.test(withoutPlaceholders(value)) && !links.shared[tag]?.includes('%')) {
      hints.push({ code: 'tag-escaped', severity: 'warning', values });
    } else if (MAIN_TAGS.includes(tag as MainTag) && lower !== value && !value.includes('%')) {
      const both = { ...values, value: shorten(value), lower: shorten(lower) };
      hints.push({
        code: 'tag-case',
        severity: 'info',
        values: both,
        fix: [{ start: 0, end: value.length, insert: lower }],
      });
    }
  }
  if (links.taggable.some(({ url }) => HASH_ROUTE.test(url.fragment ?? ''))) {
    hints.push({ code: 'hash-route', severity: 'info' });
  }
  if (links.taggable.some(({ referrer }) => referrer)) hints.push({ code: 'play-referrer', severity: 'info' });
  return hints;
}
