import { carriedFindings } from './carried.ts';
import { cleaningFindings, cleanUrl, type Cleaning } from './clean/index.ts';
import type { CheckCodes, CleaningCodes, PurposeCodes, SecretCodes } from './codes.ts';
import type { Inflater } from './encoding/index.ts';
import { byGravity, type Finding } from './finding.ts';
import { mayPose, spellingFindings } from './findings/index.ts';
import { openValues, type ValueNode } from './nested/index.ts';
import { findPurpose, mayHaveProtocol, type Purpose } from './purposes/index.ts';
import type { Rulebook } from './rules/index.ts';
import { isWorthSearching } from './secrets/index.ts';
import type { Specialists } from './specialists.ts';
import type { ParsedUrl } from './url/index.ts';

export type InspectionFinding = Finding<CheckCodes | CleaningCodes | PurposeCodes | SecretCodes>;

export interface Inspection {
  url: ParsedUrl;
  cleaning: Cleaning;
  tree: ValueNode[];
  /** Of the link inside the wrappers. */
  purpose: Purpose;
  /** Their spans and fixes refer to `url.input`. */
  findings: InspectionFinding[];
  /** What only the link inside the wrappers shows. Their spans refer to `cleaning.destination.input`. */
  destinationFindings: InspectionFinding[];
  /** What the specialists may yet say of this link, when it was inspected without them. */
  awaits: Record<keyof Specialists, boolean>;
}

/** The heavy parts are passed in, so that a page can load them apart. */
export interface Inspector {
  rules: Rulebook;
  now: number;
  inflate: Inflater;
  specialists?: Specialists;
  /** The removals that were put back. */
  keep?: ReadonlySet<string>;
}

const identity = ({ code, variant, values }: InspectionFinding): string => JSON.stringify([code, variant, values]);

function unpacked(tree: ValueNode[], key: string): string | undefined {
  const content = tree.find(({ label }) => label.toLowerCase() === key.toLowerCase())?.layer?.children[0];
  return content?.origin.coding === 'packed' ? content.text : undefined;
}

/** Stand-ins for the specialists, which find nothing and note where there may be something. */
function sievesFor(awaits: Inspection['awaits']): Specialists {
  return {
    protocols: [],
    siteFindings(url) {
      awaits.siteFindings ||= mayPose(url);
      return [];
    },
    secretFindings({ input }) {
      awaits.secretFindings ||= isWorthSearching(input);
      return [];
    },
    openJson: () => void (awaits.openJson = true),
  };
}

/** Everything that can be told about a link without visiting it. */
export function inspect(url: ParsedUrl, { rules, now, inflate, specialists, keep }: Inspector): Inspection {
  const awaits = { protocols: false, siteFindings: false, secretFindings: false, openJson: false };
  const { protocols, siteFindings, secretFindings, openJson } = specialists ?? sievesFor(awaits);
  // Not the one in `findings`, which would bring the Public Suffix List along.
  const urlFindings = (link: ParsedUrl): InspectionFinding[] =>
    [...siteFindings(link), ...spellingFindings(link)].sort(byGravity);
  const cleaning = cleanUrl(url, rules, ({ id }) => keep?.has(id) ?? false);
  const { destination, hops, signature } = cleaning;
  awaits.protocols = !specialists && mayHaveProtocol(destination);
  const tree = openValues(url, { inflate, openJson });
  const innerTree = hops.length > 0 ? openValues(destination, { inflate, openJson }) : tree;
  const purpose = findPurpose(destination, protocols, { signature, unpacked: (key) => unpacked(innerTree, key) });
  const ofDestination = [...purpose.findings, ...carriedFindings(cleaning, innerTree, purpose, siteFindings)];
  const findings: InspectionFinding[] = [
    ...urlFindings(url),
    ...(hops.length > 0 ? [] : ofDestination),
    ...cleaningFindings(url, cleaning, now),
    ...secretFindings(url, tree, now, inflate),
  ];
  const inspection = { url, cleaning, tree, purpose, findings, destinationFindings: [], awaits };
  if (hops.length === 0) return inspection;

  const known = new Set(findings.map(identity));
  const inner = [
    ...urlFindings(destination),
    ...ofDestination,
    ...secretFindings(destination, innerTree, now, inflate),
  ];
  return { ...inspection, destinationFindings: inner.filter((finding) => !known.has(identity(finding))) };
}
