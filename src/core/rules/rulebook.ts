import { MAX_HOST_LENGTH } from '../limits.ts';
import {
  checkOwnRules,
  NO_OWN_RULES,
  readOwnRules,
  type OwnRule,
  type OwnRules,
  type TrackerKind,
} from './own-rules.ts';
import { once } from '../once.ts';
import { nameOf, type ParsedUrl } from '../url/index.ts';
import { EXCEPTIONS } from './exceptions.ts';
import { GENERAL_RULES } from './general-rules.ts';
import { indexExceptions, indexRules, type ExceptionsOn, type FindRule } from './rule-index.ts';
import { SITE_RULES } from './site-rules.ts';

/** Everything that decides which parameters go. It holds functions, so send a worker the `OwnRules` instead. */
export interface Rulebook {
  findRule: FindRule;
  exceptionsOn: ExceptionsOn;
  /** What the person's own rules say of a lower-case name. */
  ownAction(name: string, page: ParsedUrl): OwnRule['action'] | undefined;
  keptKinds: ReadonlySet<TrackerKind>;
}

const ALL_SITES = '';

/** By lower-case name. */
type Actions = Map<string, OwnRule['action']>;

/** `a.example.com` gives itself, `example.com`, `com` and `ALL_SITES`. */
function sitesOf(host: string): string[] {
  // Room for the longest site, with a dot on either side. An app's scheme leaves its host's letter case alone.
  const labels = host
    .slice(-MAX_HOST_LENGTH - 2)
    .toLowerCase()
    .replace(/\.$/, '')
    .split('.');
  return [...labels.map((_, index) => labels.slice(index).join('.')), ALL_SITES];
}

/** The rule for the nearest site decides, and of two for the same site the later. */
function indexOwnRules(rules: readonly OwnRule[]): Rulebook['ownAction'] {
  const bySite = new Map<string, Actions>();
  for (const { action, name, site = ALL_SITES } of rules) {
    bySite.set(site, (bySite.get(site) ?? new Map()).set(nameOf(name), action));
  }
  const names = new Set(rules.map(({ name }) => nameOf(name)));
  // A link's names are asked about one after the other, so its sites are worked out once.
  let last: { host: string | null; nearestFirst: Actions[] } | undefined;
  return (name, { host }) => {
    if (!names.has(name)) return undefined;
    if (last?.host !== host)
      last = { host, nearestFirst: sitesOf(host ?? '').flatMap((site) => bySite.get(site) ?? []) };
    return last.nearestFirst.find((actions) => actions.has(name))?.get(name);
  };
}

const ruleIndex = once(() => indexRules([...GENERAL_RULES, ...SITE_RULES]));
const findRule: FindRule = (name, page, place) => ruleIndex()(name, page, place);
const exceptionsOn = indexExceptions(EXCEPTIONS);

/** The built-in rules, with a person's own above them. Throws for own rules that `readOwnRules` would refuse. */
export function compileRules(own: OwnRules = NO_OWN_RULES): Rulebook {
  const checked = checkOwnRules(own);
  if (!checked.ok) throw new TypeError(checked.code, { cause: checked });
  const { rules, keepKinds } = checked.own;
  return { findRule, exceptionsOn, ownAction: indexOwnRules(rules), keptKinds: new Set(keepKinds) };
}

export const BUILT_IN_RULES: Rulebook = compileRules();

/** For the text that is saved. One that cannot be read counts for nothing, and the page says so. */
export function compileSaved(saved: string | undefined): Rulebook {
  const read = saved === undefined ? undefined : readOwnRules(saved);
  return read?.ok ? compileRules(read.own) : BUILT_IN_RULES;
}
