import { siteFindings } from './findings/index.ts';
import { openJson } from './nested/index.ts';
import { PROTOCOLS } from './purposes/index.ts';
import { secretFindings } from './secrets/index.ts';

/** The heavy parts of an inspection. Most links need none of them, and a sieve for each tells which may. */
export const SPECIALISTS = { protocols: PROTOCOLS, siteFindings, secretFindings, openJson };

export type Specialists = typeof SPECIALISTS;
