export { bracketDots, defang, defangLinksIn, disarmScheme } from './defang.ts';
export { mayPose } from './sieve.ts';
export { siteFindings } from './site-findings.ts';
export { spellingFindings } from './spelling-findings.ts';
export { dangerFindings, urlFindings } from './url-findings.ts';
