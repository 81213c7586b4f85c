const MARKS = /\p{M}/gu;

/**
 * `préférences` as `preferences`. Kana lose their voicing marks too, so fold both sides of a comparison. Typed marks
 * go before normalising, which takes quadratic time over a long run of them.
 */
export function withoutAccents(text: string, form: 'NFD' | 'NFKD' = 'NFD'): string {
  return text.replace(MARKS, '').normalize(form).replace(MARKS, '');
}
