import { anyPattern } from '../text/index.ts';
import type { ParsedUrl } from '../url/index.ts';

const SHAPES = [
  // `/web/2020/https://example.com/a`, also escaped, or with one slash lost
  /(?:https?|ftp)(?::|%(?:25)?3A)(?:\/|%(?:25)?2F)/,
  // `/newest/www.example.com/a`
  /\/www\.[\w-]+\.[a-z]/,
  // An archive's time stamp before a host: `/web/2020/example.com/a`, `/20200101000000id_/example.com/a`
  /\/(?:\d{14}|web\/[\d*]+)(?:[a-z]{2}_)?\/[\w-]+\.[\w-]/,
];
const INNER_ADDRESS = anyPattern(SHAPES, 'i');

/** Whether the path holds another address, as an archive's, a proxy's or a mail filter's does. The query may belong to that. */
export function holdsInnerAddress({ path }: ParsedUrl): boolean {
  return INNER_ADDRESS.test(path);
}
