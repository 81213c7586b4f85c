import { inflate } from '../../core/encoding/index.ts';
import type { Inspector } from '../../core/inspect.ts';
import { BUILT_IN_RULES } from '../../core/rules/index.ts';
import { SPECIALISTS } from '../../core/specialists.ts';

/** For the build, where nothing needs to load late. */
export function wholeInspector(now = Date.now()): Inspector {
  return { rules: BUILT_IN_RULES, now, inflate, specialists: SPECIALISTS };
}
