import type { OwnRuleCodes } from '../codes.ts';
import type { Refusal, Values } from '../finding.ts';
import { MAX_HOST_LENGTH } from '../limits.ts';
import { checkOutline, isObject, quoted, readSettings, strangerIn } from '../settings-file.ts';
import { parseUrl } from '../url/index.ts';

// Imports no table, so that a page can read saved rules before the tables arrive.

export const TRACKER_KINDS = ['campaign', 'share', 'click', 'person', 'affiliate'] as const;
export type TrackerKind = (typeof TRACKER_KINDS)[number];

export interface OwnRule {
  action: 'keep' | 'remove';
  /** A whole decoded name, in any letter case. `*` is a character like any other. */
  name: string;
  /** A host, with its subdomains. Absent for all sites. */
  site?: string;
}

/** A person's own rules, which are also the file that is saved and exported. */
export interface OwnRules {
  version: 1;
  keepKinds: readonly TrackerKind[];
  rules: readonly OwnRule[];
}

export const NO_OWN_RULES: OwnRules = { version: 1, keepKinds: [], rules: [] };

export const MAX_OWN_RULES = 1000;
const MAX_NAME_LENGTH = 200;

/** In its values, `rule` counts from 1. */
type OwnRulesRefusal = Refusal<OwnRuleCodes>;

export type OwnRulesResult = { ok: true; own: OwnRules } | OwnRulesRefusal;

const refuse = (code: OwnRulesRefusal['code'], values?: Values): OwnRulesRefusal => ({ ok: false, code, values });

const isKind = (value: unknown): value is TrackerKind => TRACKER_KINDS.includes(value as TrackerKind);

/** A name or an IPv6 address, without the scheme, port, path or wildcard that would make it more than a host. */
const BARE_HOST = /^(?:[^\s/\\?#@:*]+|\[[\da-f:.]+\])$/i;

/** The host as the parser writes it, without a last dot: `Bücher.example.` gives `xn--bcher-kva.example`. */
function hostOf(site: unknown): string | undefined {
  if (typeof site !== 'string' || site.length > MAX_HOST_LENGTH || !BARE_HOST.test(site)) return undefined;
  const url = parseUrl(`https://${site}`);
  const host = url.ok ? url.host!.replace(/\.$/, '') : '';
  return host.length > MAX_HOST_LENGTH || host.split('.').includes('') ? undefined : host;
}

function checkRule(value: unknown, rule: number): OwnRule | OwnRulesRefusal {
  if (!isObject(value)) return refuse('rule-not-object', { rule });
  const stranger = strangerIn(value, ['action', 'name', 'site']);
  if (stranger !== undefined) return refuse('rule-unknown-field', { rule, field: quoted(stranger) });
  const { action, name } = value;
  if (action !== 'keep' && action !== 'remove') return refuse('rule-action', { rule, field: 'action' });
  if (typeof name !== 'string' || !name || name.length > MAX_NAME_LENGTH) {
    return refuse('rule-name', { rule, field: 'name', limit: MAX_NAME_LENGTH });
  }
  if (value.site === undefined) return { action, name };
  const site = hostOf(value.site);
  return site ? { action, name, site } : refuse('rule-site', { rule, field: 'site' });
}

/** Gives a copy of the rules, with each site as the parser writes it, or the first thing that is wrong with them. */
export function checkOwnRules(value: unknown): OwnRulesResult {
  const outline = checkOutline('rules', value, NO_OWN_RULES);
  if (!outline.ok) return outline;
  const { keepKinds, rules } = outline.lists;
  if (!keepKinds.every(isKind)) {
    const kind = quoted(keepKinds.find((listed) => !isKind(listed)));
    return refuse('rules-unknown-kind', { kind, kinds: TRACKER_KINDS.join(', ') });
  }
  if (rules.length > MAX_OWN_RULES) return refuse('rules-too-many', { limit: MAX_OWN_RULES });
  const checked: OwnRule[] = [];
  for (const [index, written] of rules.entries()) {
    const rule = checkRule(written, index + 1);
    if ('code' in rule) return rule;
    checked.push(rule);
  }
  return { ok: true, own: { version: 1, keepKinds: [...new Set(keepKinds)], rules: checked } };
}

/** Reads a saved or imported file. */
export function readOwnRules(jsonText: string): OwnRulesResult {
  return readSettings('rules', jsonText, checkOwnRules);
}
