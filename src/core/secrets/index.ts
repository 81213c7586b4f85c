export { addressFindings, matchEmails } from './emails.ts';
export { secretFindings } from './findings.ts';
export { redactions, withoutSecrets } from './redact.ts';
export { isWorthSearching } from './sieve.ts';
export { REDACTED } from './types.ts';
