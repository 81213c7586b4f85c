// What a mail program, an ad platform or a template engine fills in later. It may hold spaces, quotes and delimiters.

const NAME = String.raw`[\w.-]{1,64}`;
/** A tag with a whole link in it, such as `{{cite web|url=https://…}}`, is text that holds a link. */
const between = (open: string, close: string, longest = 300): string =>
  String.raw`${open}(?:(?!${open}|${close}|://)[^\r\n]){1,${longest}}${close}`;

const PLACEHOLDER = new RegExp(
  [
    // A third brace closes `{{{raw}}}` and Braze's `{{campaign.${name}}}`.
    String.raw`\$?${between(String.raw`\{\{`, String.raw`\}\}`)}(?:(?<=(?:\{\{|\$)\{[^{}]*\}\})\})?`,
    between(String.raw`\{%`, String.raw`%\}`),
    between('<%', '%>'),
    between(String.raw`<\?(?:php|=)`, String.raw`\?>`),
    between(String.raw`\[\[`, String.raw`\]\]`),
    between(String.raw`\[%`, String.raw`%\]`),
    between(String.raw`\*\|`, String.raw`\|\*`, 100),
    between('%%=', '=%%'),
    String.raw`%%\w[\w ]{0,63}%%`,
    between('<<', '>>', 100),
    String.raw`\$\{(?:(?!://)[^{}\r\n]){1,300}\}`,
    // `{keyword}`, `{$id}`, `{!Lead.Id}` and `{ifmobile:{keyword}}`
    String.raw`\{[$!]?${NAME}(?::(?:[^{}\r\n/]|\{${NAME}\}){0,200})?\}`,
  ].join('|'),
  'g',
);
const MAY_HOLD_ONE = /\{|<[%?<]|\[[[%]|\*\||%%/;

const keyword = (words: string): RegExp =>
  new RegExp(String.raw`^(?:\{\{[~-]?|\{%-?|<%-?|<\?php|\[%|\*\|)\s*(?:${words})`, 'i');
const OPENS_BLOCK = keyword(String.raw`[#^]|(?:if|ifnot|unless|for|foreach|each|case|with|range)\b(?!\s*\}\})`);
const CLOSES_BLOCK = keyword(String.raw`/|end(?:if|unless|for|foreach|case|with)?\b|\}\s*[%?]>`);
const DIVIDES_BLOCK = keyword(String.raw`(?:\}\s*)?(?:else|elif|elsif|elseif|when)\b`);

export function hasPlaceholder(text: string): boolean {
  return MAY_HOLD_ONE.test(text) && text.search(PLACEHOLDER) >= 0;
}

/** Text of the same length with letters in their place, so that nothing inside one is taken for a delimiter. */
export function maskPlaceholders(text: string): string {
  return MAY_HOLD_ONE.test(text) ? text.replace(PLACEHOLDER, (tag) => 'x'.repeat(tag.length)) : text;
}

/** Every second piece is a placeholder. */
export function splitAtPlaceholders(text: string): string[] {
  return text.split(new RegExp(`(${PLACEHOLDER.source})`));
}

/** As `x{% if a %}` does, whose `{% endif %}` stands elsewhere. */
export function holdsPartOfBlock(text: string): boolean {
  if (!MAY_HOLD_ONE.test(text)) return false;
  let depth = 0;
  for (const tag of text.match(PLACEHOLDER) ?? []) {
    if (DIVIDES_BLOCK.test(tag) && depth === 0) return true;
    depth += Number(OPENS_BLOCK.test(tag)) - Number(CLOSES_BLOCK.test(tag));
    if (depth < 0) return true;
  }
  return depth > 0;
}

/** Another engine's tag (`{if $a}`, `%%[`, `<#if`, `@if(`), or a blank that is filled in by its position (`{}`, `%s`). */
const OTHER_SYNTAX = /[{}]|%%|<(?:[@/]|$|\w+:\w)|[#@](?:if|foreach) ?\(|%[s@]|%d(?![\da-fA-F])/;
/** `x{{ '&id=1' }}` and `x{{ more_params }}` */
const ADDS_PARAMETERS = /&(?:amp;)?\w+=|param|query/i;
/** The `#` of Velocity's `#if(` and Ruby's `#{name}` starts a fragment, so these lie past the end of the value. */
const TAG_AT_FRAGMENT = /^#(?:(?:if|foreach) ?\(|\{(?!"))/;

/** Whether deleting a parameter could break the template or program around it. `after` is what follows it in the link. */
export function holdsStructure(parameter: string, after: string): boolean {
  const pieces = MAY_HOLD_ONE.test(parameter) ? splitAtPlaceholders(parameter) : [parameter];
  const isStructure = (piece: string, index: number): boolean =>
    index % 2 ? /[a-z\d]$/i.test(pieces[index - 1]!) && ADDS_PARAMETERS.test(piece) : OTHER_SYNTAX.test(piece);
  return pieces.some(isStructure) || TAG_AT_FRAGMENT.test(after) || holdsPartOfBlock(parameter);
}
