import type { CheckCodes } from '../codes.ts';
import type { Finding } from '../finding.ts';
import type { ParsedUrl } from '../url/index.ts';
import { lookalikeHost } from './lookalike.ts';
import { mayPose } from './sieve.ts';
import { subdomainDisguise } from './subdomain.ts';
import { credentials, deceptiveUserinfo } from './userinfo.ts';

const CHECKS = [deceptiveUserinfo, subdomainDisguise, credentials, lookalikeHost];

/** Whether a user name, a subdomain or a look-alike poses as a site. It takes the Public Suffix List to tell. */
export function siteFindings(url: ParsedUrl): Finding<CheckCodes>[] {
  return mayPose(url) ? CHECKS.flatMap((check) => check(url) ?? []) : [];
}
