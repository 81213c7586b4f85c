import { appendTo } from '../append.ts';
import type { ParsedUrl } from '../url/index.ts';
import { indexByHost } from './hosts.ts';
import type { Exception, Place, Rule } from './types.ts';

/** Prefixes are filed under this many of their first characters. */
const STEM_LENGTH = 3;

/** Names are in lower case. */
export type FindRule = (name: string, page: ParsedUrl, place: Place) => Rule | undefined;
export type ExceptionsOn = (page: ParsedUrl) => (name: string, readValue: () => string) => boolean;

/** A start that ends in `?` is the whole path. */
function begins({ path }: ParsedUrl, starts: readonly string[] | undefined): boolean | undefined {
  return starts?.some((start) => `${path.slice(0, start.length)}?`.slice(0, start.length).toLowerCase() === start);
}

/** Throws for a rule that could never apply as it is written. */
function checkRule({ names, segments, sites, paths = [], exceptPaths = [] }: Rule): void {
  const allPaths = [...paths, ...exceptPaths];
  const fault =
    names.find((name) => name.includes('*') && name.indexOf('*') !== Math.max(name.length - 1, STEM_LENGTH)) ??
    allPaths.find((path) => !sites || path[0] !== '/' || path !== path.toLowerCase()) ??
    (sites ? undefined : segments?.[0]);
  if (fault) throw new Error(`The rule for ${names[0]} cannot have ${fault}`);
}

/** A whole name wins over a prefix, and otherwise the earlier rule. */
export function indexRules(rules: readonly Rule[]): FindRule {
  const byName = new Map<string, Rule[]>();
  const bySegment = new Map<string, Rule[]>();
  const byStem = new Map<string, { prefix: string; rule: Rule }[]>();
  for (const rule of rules) {
    checkRule(rule);
    for (const name of rule.segments ?? []) appendTo(bySegment, name.toLowerCase(), rule);
    for (const name of rule.names.map((written) => written.toLowerCase())) {
      if (name.endsWith('*')) appendTo(byStem, name.slice(0, STEM_LENGTH), { prefix: name.slice(0, -1), rule });
      else appendTo(byName, name, rule);
    }
  }
  const siteRulesOf = indexByHost(rules, (rule) => rule.sites ?? []);

  return (name, page, place) => {
    const named = (place === 'path' ? bySegment : byName).get(name);
    const stemmed = place === 'path' ? undefined : byStem.get(name.slice(0, STEM_LENGTH));
    if (!named && !stemmed) return undefined;
    // In a fragment, a short name such as `t` is the page's own.
    let siteRules: readonly Rule[] | undefined = place === 'fragment' ? [] : undefined;
    const holds = (rule: Rule): boolean =>
      !rule.sites ||
      ((siteRules ??= siteRulesOf(page)).includes(rule) &&
        (begins(page, rule.paths) ?? true) &&
        !begins(page, rule.exceptPaths));
    return (
      named?.find(holds) ??
      stemmed?.find(({ prefix, rule }) => name.startsWith(prefix) && !rule.exceptNames?.includes(name) && holds(rule))
        ?.rule
    );
  };
}

/** Whether a rule's name, which may be a prefix such as `utm_*`, stands for this one. */
export const covers = (pattern: string, name: string): boolean =>
  pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;

/** Finds any of the texts, taken literally. */
const anyOf = (texts: readonly string[]): RegExp =>
  new RegExp(texts.map((text) => text.replace(/\W/g, '\\$&')).join('|'), 'i');

const NEVER = (): boolean => false;

export function indexExceptions(exceptions: readonly Exception[]): ExceptionsOn {
  const siteExceptionsOf = indexByHost(exceptions, ({ sites }) => sites ?? []);
  const onAnySite = exceptions.filter(({ sites }) => !sites);
  // Nearly every link is dismissed by its host and this one test.
  const mayFitAnySite = anyOf(onAnySite.flatMap(({ marks }) => marks ?? ''));

  return (page) => {
    const address = `${page.scheme}://${page.host}${page.path}`;
    const onSite = siteExceptionsOf(page);
    if (onSite.length === 0 && !mayFitAnySite.test(address)) return NEVER;
    const lowerCase = address.toLowerCase();
    const fitting = [...onSite, ...onAnySite].filter(
      ({ paths, marks }) => (begins(page, paths) ?? true) && (marks?.some((mark) => lowerCase.includes(mark)) ?? true),
    );
    return (name, readValue) =>
      fitting.some(
        ({ names, exceptNames, values }) =>
          !exceptNames?.includes(name) &&
          (names?.some((pattern) => covers(pattern, name)) ?? true) &&
          (values?.includes(readValue().toLowerCase()) ?? true),
      );
  };
}
