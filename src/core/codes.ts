// Every finding and refusal that the core can give. A tool names the lists that it uses, and the build fails when its
// messages lack one of their codes.

/** In `common.json`. */
export const LIMIT_CODES = {
  findings: [],
  fixes: [],
  refusals: ['too-long'],
} as const;
export type LimitCodes = typeof LIMIT_CODES;

// Why an address cannot be read. The IP address tool has its own messages for these.
export const IPV4_REFUSALS = ['IPv4-too-many-parts', 'IPv4-non-numeric-part', 'IPv4-out-of-range-part'] as const;
export const IPV6_REFUSALS = [
  'IPv6-invalid-compression',
  'IPv6-multiple-compression',
  'IPv6-too-many-pieces',
  'IPv6-too-few-pieces',
  'IPv6-invalid-code-point',
  'IPv4-in-IPv6-invalid-code-point',
] as const;

/** In `url.json`. */
export const URL_CODES = {
  findings: [
    'scheme-assumed',
    'no-host',
    'input-repaired.spaces',
    'input-repaired.quotes',
    'input-repaired.command',
    'input-repaired.markdown',
    'input-repaired.html',
    'input-repaired.request',
    'input-repaired.encoded',
    'input-repaired.defanged',
    'input-repaired.scheme',
    'input-repaired.sentence',
    'html-escaped',
    'html-escaped.numeric',
    'json-escaped',
    'json-escaped.read',
    'shell-escaped',
    'quoted-printable',
    'line-break',
    'several-links',
    'second-question-mark',
    'input-repaired.fetch',
    'input-repaired.json',
    'input-repaired.properties',
    'connection-string',
    'connection-string.hosts',
    'left-out.method',
    'left-out.headers',
    'left-out.body',
    'left-out.data',
  ],
  fixes: [
    'html-escaped',
    'json-escaped',
    'shell-escaped',
    'quoted-printable',
    'line-break',
    'several-links',
    'second-question-mark',
  ],
  refusals: [
    'not-a-url',
    'several-links',
    'too-deep',
    'windows-path',
    'scp-address',
    'several-hosts',
    'delimiter-in-password',
    'missing-scheme-non-relative-URL',
    'host-missing',
    'host-invalid-code-point',
    'domain-invalid-code-point',
    'domain-to-ASCII',
    'port-invalid',
    'port-out-of-range',
    ...IPV4_REFUSALS,
    ...IPV6_REFUSALS,
    'IPv6-unclosed',
    'host-too-long',
  ],
} as const;
export type UrlCodes = typeof URL_CODES;

/** In `clean.json`. */
export const CLEANING_CODES = {
  findings: [
    'wrapped',
    'wrapped.layers',
    'wrapped.not-web',
    'wrapped.too-deep',
    'dangerous-scheme.wrapped',
    'short-link',
    'short-link.opaque',
    'short-link.unreadable',
    'signed',
    'signed.until',
    'signed.general',
    'signed.general-until',
    'expired',
    'personal-id',
    'personal-id.put-back',
    'personal-id.spared',
    'personal-id.address',
    'affiliate',
    'affiliate.kept',
    'personal-id.kept',
    'spared.inner-address',
    'spared.exception',
    'spared.holds-another',
    'spared.own-rule',
    'spared.kept-kind',
    'own-removal',
  ],
  fixes: [],
  refusals: [],
} as const;
export type CleaningCodes = typeof CLEANING_CODES;

/** In `findings.json`. */
export const CHECK_CODES = {
  findings: [
    'email-address',
    'text-mismatch',
    'text-mismatch.unknown',
    'credentials',
    'credentials.username',
    'deceptive-userinfo',
    'deceptive-userinfo.backslash',
    'lookalike-host.imitation',
    'lookalike-host.whole-script',
    'lookalike-host.mixed',
    'obfuscated-ip',
    'invisible-character',
    'invisible-character.host',
    'invisible-character.direction',
    'dangerous-scheme',
    'dangerous-scheme.data',
    'double-encoded.url',
    'malformed-escape.stray-percent',
    'malformed-escape.cut-off',
    'malformed-escape.not-utf8',
    'duplicate-key',
    'duplicate-key.utm',
    'utm-case',
    'utm-misspelt',
    'too-long.iis-query',
    'too-long.iis-path',
    'too-long.servers',
    'too-long.cloudflare',
    'subdomain-disguise',
    'carried-address',
    'carried-address.script',
    'lookalike-host.latin-like',
    'lookalike-host.misplaced',
  ],
  fixes: [
    'credentials',
    'deceptive-userinfo',
    'lookalike-host',
    'obfuscated-ip',
    'invisible-character',
    'double-encoded',
    'malformed-escape',
    'duplicate-key',
    'utm-case',
    'utm-misspelt',
  ],
  refusals: [],
} as const;
export type CheckCodes = typeof CHECK_CODES;

/** In `purpose-findings.json`. */
export const PURPOSE_CODES = {
  findings: [
    'pkce-malformed',
    'pkce-malformed.encoding',
    'pkce-malformed.method',
    'pkce-malformed.missing',
    'redirect-uri-invalid.relative',
    'redirect-uri-invalid.fragment',
    'redirect-uri-invalid.http',
    'oauth-discouraged.implicit',
    'oauth-discouraged.password',
    'oauth-discouraged.plain',
    'oauth-discouraged.unprotected',
    'oauth-discouraged.no-pkce',
    'saml-destination',
    'recipient-invalid',
    'otpauth-invalid.type',
    'otpauth-invalid.secret',
    'otpauth-invalid.counter',
    'otpauth-invalid.issuer',
    'intent-invalid',
    'intent-invalid.fallback',
    'magnet-invalid',
    'database-unencrypted',
  ],
  fixes: ['pkce-malformed', 'redirect-uri-invalid'],
  refusals: [],
} as const;
export type PurposeCodes = typeof PURPOSE_CODES;

/** In `campaigns.json`. */
export const CAMPAIGN_CODES = {
  findings: [
    'utm-variants',
    'utm-missing',
    'duplicate-key.links',
    'utm-case.links',
    'utm-misspelt.links',
    'utm-in-fragment',
    'utm-unassigned',
    'utm-unassigned.likely',
  ],
  fixes: [],
  refusals: [],
} as const;
export type CampaignCodes = typeof CAMPAIGN_CODES;

/** In `nested.json`. */
export const SECRET_CODES = {
  findings: [
    'secret.password',
    'secret.token',
    'secret.signature',
    'secret.code',
    'secret.vendor',
    'secret.webhook',
    'secret.jwt',
    'secret.embedded',
    'secret.userinfo',
    'secret.username',
    'secret.more',
    'expired.token',
    'secret.cut-password',
  ],
  fixes: [],
  refusals: [],
} as const;
export type SecretCodes = typeof SECRET_CODES;

/** In `files.json`. */
export const FILE_CODES = {
  findings: [],
  fixes: [],
  refusals: ['not-text', 'unreadable-file', 'too-many-links'],
} as const;
export type FileCodes = typeof FILE_CODES;

/** In `table-details.json`. */
export const TABLE_CODES = {
  findings: ['invalid', 'unread-formulas', 'unread-formulas.unsaved', 'unread-drawings'],
  fixes: [],
  refusals: [
    'unknown-file',
    'damaged-file',
    'encrypted-workbook',
    'old-office-file',
    'not-a-workbook',
    'inflates-too-much',
    'workbook-too-large',
    'damaged-har',
    'unreadable-picture',
    'no-qr-code',
  ],
} as const;
export type TableCodes = typeof TABLE_CODES;

/** In `own-rules.json`. */
export const OWN_RULE_CODES = {
  findings: [],
  fixes: [],
  refusals: [
    'rules-not-json',
    'rules-not-rules',
    'rules-newer-version',
    'rules-unknown-version',
    'rules-not-list',
    'rules-unknown-field',
    'rules-unknown-kind',
    'rules-too-many',
    'rule-not-object',
    'rule-unknown-field',
    'rule-action',
    'rule-name',
    'rule-site',
    'rules-not-saved',
  ],
} as const;
export type OwnRuleCodes = typeof OWN_RULE_CODES;

/** In `pictures.json`. */
export const PICTURE_CODES = { findings: [], fixes: [], refusals: ['unreadable-picture', 'no-qr-code'] } as const;
