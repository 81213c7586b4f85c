/** Only in a place for links is `utm_medium=Paid Social` or `utm_source=x，谢谢` all link. Any `other` has no spaces in one. */
export type Place = 'link' | 'unnamed' | 'other';

const LINK_NAME =
  /url|uri(?![a-z]{2})|link|href|website|(?:^|[^a-z])(?:loc|self|page|target|dest\w*|landing\w*|ad+ress\w*|lien|enlace)s?$|リンク|رابط|链接|連結|网址|落地页|링크|ссылк/i;
/** These win, as in `Link notes` and `url_error`. */
const WORDS_NAME =
  /note|[ck]omm?ent|remark|bemerk|remarque|feedback|messag|mensaje|nachricht|descri|beschreib|(?<!con)text|title|error|fehler|problem|コメント|備考|メッセージ|تعليق|ملاحظ|رسالة|评论|备注|коммент/i;
/** `comment_url` and `Feedback link`, but not `Kommentar zum Link`. */
const ENDS_IN_LINK = /^\S+ ?(?:url|uri|link|href)s?$/i;

/** What a column, member or attribute by this name is for. `holdsOnlyLinks` settles it where the name does not. */
export function placeNamed(name: string, holdsOnlyLinks = false): Place {
  if (WORDS_NAME.test(name) && !ENDS_IN_LINK.test(name)) return 'other';
  return holdsOnlyLinks || LINK_NAME.test(name) ? 'link' : name === '' ? 'unnamed' : 'other';
}
