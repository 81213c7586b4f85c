import type { PurposeCodes } from '../codes.ts';
import type { Finding, Values } from '../finding.ts';
import type { ParsedUrl, PartName } from '../url/index.ts';
import type { FactName, MeaningName, TitleName } from './message-keys.ts';
import type { Params } from './params.ts';

export type PurposeFinding = Finding<PurposeCodes>;

/** Something for the headline to list. It is never a secret. */
export interface Fact {
  label: `fact.${FactName}`;
  text?: string;
  /** Epoch milliseconds. */
  time?: number;
}

/** What a link is for. */
export interface Purpose {
  code:
    | 'web'
    | 'other'
    | 'oauth-request'
    | 'oauth-response'
    | 'saml'
    | 'signed'
    | 'campaign'
    | 'mailto'
    | 'otpauth'
    | 'intent'
    | 'magnet'
    | 'database';
  title: { key: `purpose.${TitleName}`; values?: Values };
  facts: Fact[];
  /** For the parts whose usual names would mislead. */
  partLabels?: Partial<Record<PartName, Fact['label']>>;
  /** A few words on a known parameter. */
  explain(decodedKey: string): `meaning.${MeaningName}` | undefined;
  /** Their spans and fixes refer to `url.input`. */
  findings: PurposeFinding[];
  /** Those among its facts that no parameter holds as a URL, to be checked as one that does is. */
  addresses?: ParsedUrl[];
  /** Of an OAuth request: what `matchesChallenge` needs, and the decoded `redirect_uri`. */
  pkce?: { challenge: string; method: string };
  redirectUri?: string;
}

/** What heavier modules know about the link. */
export interface PurposeContext {
  /** As `cleanUrl` finds it. */
  signature?: { vendor: string; expires?: number };
  /** The text inside a parameter's Base64 and compression. */
  unpacked?: (decodedKey: string) => string | undefined;
}

/** For each meaning, the parameters that have it, spelled as their standard does, with spaces between them. */
export type Glossary = Partial<Record<MeaningName, string>>;

export type Recognised = Omit<Purpose, 'explain' | 'findings'> & { glossary?: Glossary; findings?: PurposeFinding[] };

export type Recogniser = (url: ParsedUrl, query: Params, context: PurposeContext) => Recognised | undefined;
