import type { Place, Rulebook } from '../rules/index.ts';
import { applySplices, textOf } from '../text/index.ts';
import {
  decodedKey,
  decodedValue,
  hasValue,
  paramLists,
  type Param,
  type ParamList,
  type ParsedUrl,
} from '../url/index.ts';
import { deleteParams } from './delete.ts';
import { holdsAnotherParam } from './holds-another.ts';
import { holdsInnerAddress } from './inner-address.ts';
import { needsRecipient } from './recipient-pages.ts';
import { namedSegments, withoutSegments } from './segments.ts';
import { findSignature } from './signature.ts';
import { isCleanable, judge, type Verdict } from './trackers.ts';
import type { Cleaning, Keep, SparedCause } from './types.ts';
import { unwrap } from './unwrap.ts';

function findTrackers(
  url: ParsedUrl,
  rules: Rulebook,
  segments: readonly Param[],
  lists: readonly ParamList[],
): Map<Param, Verdict> | undefined {
  let trackers: Map<Param, Verdict> | undefined;
  const look = (params: readonly Param[], place: Place): void => {
    for (const param of params) {
      // In a fragment, a bare name is an anchor.
      const verdict = place === 'fragment' && !hasValue(param) ? undefined : judge(rules, url, param, place);
      if (verdict) (trackers ??= new Map()).set(param, verdict);
    }
  };
  look(segments, 'path');
  for (const { params, inFragment } of lists) look(params, inFragment ? 'fragment' : 'query');
  return trackers;
}

/** A short link is looked up by its path alone, but any other redirect may need all that it carries. */
const isStillWrapped = ({ deadEnd, keptRedirect }: Cleaning): boolean =>
  keptRedirect !== undefined || (deadEnd !== undefined && deadEnd.cause !== 'short');

/** Why nothing at all may be cut from the link, whatever any rule says. */
function causeToStayWhole(cleaning: Cleaning): SparedCause | undefined {
  if (isStillWrapped(cleaning)) return 'redirect';
  if (cleaning.signature) return 'signed';
  return holdsInnerAddress(cleaning.destination) ? 'inner-address' : undefined;
}

/** Gives a function that says why a tracker stays, if it does. The order of its tests is the order of precedence. */
function sparing(
  cleaning: Cleaning,
  rules: Rulebook,
  page: ParsedUrl,
  others: () => string[],
): (param: Param, verdict: Verdict) => SparedCause | undefined {
  const whole = causeToStayWhole(cleaning);
  if (whole) return () => whole;
  const isExcepted = rules.exceptionsOn(page);
  let isRecipientPage: boolean | undefined;
  return (param, { kind, ownAction }) => {
    if (ownAction === 'keep') return 'own-rule';
    if (holdsAnotherParam(page.input.slice(param.keyEnd, param.end))) return 'holds-another';
    if (ownAction === 'remove' || kind === 'own') return undefined;
    if (isExcepted(param.name, () => decodedValue(page.input, param))) return 'exception';
    if (kind === 'person' && (isRecipientPage ??= needsRecipient(page, others()))) return 'recipient';
    return rules.keptKinds.has(kind) ? 'kept-kind' : undefined;
  };
}

function removeTrackers(cleaning: Cleaning, rules: Rulebook, keep: Keep | undefined): void {
  const { destination: url, removals, spared } = cleaning;
  const segments = namedSegments(url);
  const lists = paramLists(url);
  const params = lists.length === 1 ? lists[0]!.params : lists.flatMap((list) => list.params);
  if (!isStillWrapped(cleaning)) cleaning.signature = findSignature(url, params);

  const trackers = findTrackers(url, rules, segments, lists);
  if (!trackers) return;
  // What a tracker says, such as `utm_content=unsubscribe`, tells nothing of the page.
  const page = withoutSegments(
    url,
    segments.filter((segment) => trackers.has(segment)),
  );
  const causeToSpare = sparing(cleaning, rules, page, () =>
    params.filter((param) => !trackers.has(param)).map((param) => textOf(url.input, param)),
  );
  const removed = new Set<Param>();
  for (const [param, verdict] of trackers) {
    const { vendor, kind, ownAction } = verdict;
    const key = decodedKey(url.input, param);
    const span = { start: param.start, end: param.end };
    const cause = causeToSpare(param, verdict);
    if (cause) {
      spared.push({ key, span, vendor, kind, cause });
      continue;
    }
    const id = `${removals.length}:${key}`;
    const removal = { id, key, span, vendor, kind, byOwnRule: ownAction === 'remove', putBack: false };
    removal.putBack = keep?.(removal) ?? false;
    removals.push(removal);
    if (!removal.putBack) removed.add(param);
  }
  if (removed.size === 0) return;
  cleaning.deletions = deleteParams(url, segments, lists, removed);
  cleaning.text = applySplices(url.input, cleaning.deletions);
}

/** Unwraps the link and deletes its trackers. */
export function cleanUrl(url: ParsedUrl, rules: Rulebook, keep?: Keep): Cleaning {
  const { hops, destination, deadEnd, keptRedirect } = unwrap(url, rules);
  const cleaning: Cleaning = {
    text: destination.input,
    status: 'unchanged',
    hops,
    destination,
    deletions: [],
    removals: [],
    spared: [],
    signature: undefined,
    deadEnd,
    keptRedirect,
  };
  // Most links have no pair anywhere, and are spared the look-up.
  const hasPairs = destination.query || destination.fragment || destination.input.includes('=');
  if (hasPairs && isCleanable(destination)) removeTrackers(cleaning, rules, keep);
  if (deadEnd) cleaning.status = 'unknown-destination';
  else if (cleaning.signature) cleaning.status = 'signed';
  else if (cleaning.text !== url.input) cleaning.status = 'cleaned';
  return cleaning;
}
