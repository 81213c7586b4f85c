import { cleaningFindings, cleanUrl, type Cleaning } from './clean/index.ts';
import type { CheckCodes, CleaningCodes, PurposeCodes, SecretCodes } from './codes.ts';
import type { Inflater } from './encoding/index.ts';
import { byGravity, type Finding } from './finding.ts';
import { spellingFindings } from './findings/index.ts';
import { openValues, type ValueNode } from './nested/index.ts';
import { findPurpose, type Purpose, type Recogniser } from './purposes/index.ts';
import type { Rulebook } from './rules/index.ts';
import { secretFindings } from './secrets/index.ts';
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
}

/** The heavy parts are passed in, so that a page can load them apart. */
export interface Inspector {
  rules: Rulebook;
  now: number;
  inflate: Inflater;
  protocols: readonly Recogniser[];
  siteFindings(url: ParsedUrl): Finding<CheckCodes>[];
  /** The removals that were put back. */
  keep?: ReadonlySet<string>;
}

const identity = ({ code, variant, values }: InspectionFinding): string => JSON.stringify([code, variant, values]);

function unpacked(tree: ValueNode[], key: string): string | undefined {
  const content = tree.find(({ label }) => label.toLowerCase() === key.toLowerCase())?.layer?.children[0];
  return content?.origin.coding === 'packed' ? content.text : undefined;
}

/** Everything that can be told about a link without visiting it. */
export function inspect(url: ParsedUrl, { rules, now, inflate, protocols, siteFindings, keep }: Inspector): Inspection {
  // Not the one in `findings`, which would bring the Public Suffix List along.
  const urlFindings = (link: ParsedUrl): InspectionFinding[] =>
    [...siteFindings(link), ...spellingFindings(link)].sort(byGravity);
  const cleaning = cleanUrl(url, rules, ({ id }) => keep?.has(id) ?? false);
  const { destination, hops, signature } = cleaning;
  const tree = openValues(url, inflate);
  const innerTree = hops.length > 0 ? openValues(destination, inflate) : tree;
  const purpose = findPurpose(destination, protocols, { signature, unpacked: (key) => unpacked(innerTree, key) });
  const findings: InspectionFinding[] = [
    ...urlFindings(url),
    ...(hops.length > 0 ? [] : purpose.findings),
    ...cleaningFindings(url, cleaning, now),
    ...secretFindings(url, tree, now, inflate),
  ];
  const inspection = { url, cleaning, tree, purpose, findings, destinationFindings: [] };
  if (hops.length === 0) return inspection;

  const known = new Set(findings.map(identity));
  const inner = [
    ...urlFindings(destination),
    ...purpose.findings,
    ...secretFindings(destination, innerTree, now, inflate),
  ];
  return { ...inspection, destinationFindings: inner.filter((finding) => !known.has(identity(finding))) };
}
