import type { UrlCodes } from '../../../core/codes.ts';
import type { Finding } from '../../../core/finding.ts';
import { inspect, type Inspection, type InspectionFinding, type Inspector } from '../../../core/inspect.ts';
import { findDamage } from '../../../core/intake/index.ts';
import type { ValueNode } from '../../../core/nested/index.ts';
import type { Span } from '../../../core/text/index.ts';
import { queryPairs } from '../../../core/url/index.ts';
import { createTranslator, type Messages } from '../../../i18n/format.ts';
import type { Mark } from '../box-tokens.ts';
import type { Breakdown } from '../breakdown.ts';
import type { ToolCodes } from '../message-codes.ts';
import type { Overview } from '../overview.ts';
import { browserDifference } from './browser-check.ts';
import { overviewOf } from './overview-of.ts';

/** Its `url` is the breakdown's `whole`. */
export interface ReadingInspection extends Inspection {
  breakdown: Breakdown;
  overview: Overview;
  /** Their spans refer to the breakdown's `url`. */
  damage: Finding<UrlCodes>[];
  browserNotes: Finding<ToolCodes>[];
  /** Whether there is any finding or opened value, or a specialist may find one. */
  hasDetails: boolean;
  /** The opened values of a part or parameter. */
  nodesOf(mark: Mark): ValueNode[];
  /** The findings that start in it. */
  findingsOf(mark: Mark): InspectionFinding[];
  /** Whether it has either, or may have a sign-in's check below it. */
  hasMoreOn(mark: Mark): boolean;
}

export function inspectReading(
  breakdown: Breakdown,
  inspector: Inspector,
  locale: string,
  messages: Messages,
): ReadingInspection {
  const { whole, listed, url } = breakdown;
  const inspection = inspect(whole, inspector);
  const pairs = whole === listed ? breakdown.pairs : queryPairs(whole);

  function liesIn(span: Span | undefined, mark: Mark): boolean {
    const place = typeof mark === 'number' ? pairs[mark] : whole.spans[mark];
    return span !== undefined && place !== undefined && span.start >= place.start && span.start < place.end;
  }

  const nodesOf = (mark: Mark): ValueNode[] => inspection.tree.filter(({ span }) => liesIn(span, mark));
  const findingsOf = (mark: Mark): InspectionFinding[] => inspection.findings.filter(({ span }) => liesIn(span, mark));
  const isSignIn = Boolean(inspection.purpose.pkce ?? inspection.purpose.redirectUri);
  const [damage, browserNotes] = [findDamage(url), browserDifference(breakdown)];
  const { findings, destinationFindings, tree, awaits } = inspection;

  return {
    ...inspection,
    breakdown,
    overview: overviewOf(breakdown, inspection, inspector, locale, createTranslator(locale, messages)),
    damage,
    browserNotes,
    hasDetails:
      Object.values(awaits).includes(true) ||
      [damage, browserNotes, findings, destinationFindings, tree].some(({ length }) => length > 0),
    nodesOf,
    findingsOf,
    hasMoreOn: (mark) => isSignIn || nodesOf(mark).length + findingsOf(mark).length > 0,
  };
}
