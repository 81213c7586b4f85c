import { inflate } from '../../core/encoding/index.ts';
import { PROTOCOLS } from '../../core/purposes/index.ts';
import { BUILT_IN_RULES } from '../../core/rules/index.ts';
import type { ParserInspector } from './answer/overview-of.ts';
import { siteFindings, splitDomain } from './sites.ts';

/** For the build, where nothing needs to load late. */
export function wholeInspector(now = Date.now()): ParserInspector {
  return { rules: BUILT_IN_RULES, now, inflate, protocols: PROTOCOLS, siteFindings, splitDomain };
}
