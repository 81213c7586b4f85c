import type { ParsedUrl } from '../url/index.ts';

/** Something like an ending, with a further dot after it. Nearly every host fails this, and is spared the rest. */
const INNER_ENDING = /[.-](?:com|net|org|gov|edu|[a-z]{2})[.-][^.]*\./;

export const mayBeDisguised = (host: string): boolean => INNER_ENDING.test(host);

/** False for most links, which have an ordinary name in ASCII and no user, and so none of the `siteFindings`. */
export const mayPose = ({ host, username, password, input }: ParsedUrl): boolean =>
  Boolean(username || password || input.includes('\\') || (host && (host.includes('xn--') || mayBeDisguised(host))));
