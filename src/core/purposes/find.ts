import { percentDecode } from '../encoding/index.ts';
import { isWebScheme, nameOf, readParams, type ParsedUrl } from '../url/index.ts';
import { campaign } from './campaign.ts';
import type { MeaningName } from './message-keys.ts';
import { lookUp } from './params.ts';
import { signed } from './signed.ts';
import type { Purpose, PurposeContext, Recognised, Recogniser } from './types.ts';

const SIGN_IN_WORD = /client|token|saml|(?:code|error)=/i;

/** False for most links, which then fit none of the `PROTOCOLS`. */
export const mayHaveProtocol = ({ scheme, input }: ParsedUrl): boolean =>
  (scheme !== '' && !isWebScheme(scheme)) || SIGN_IN_WORD.test(percentDecode(input));

function recognise(url: ParsedUrl, protocols: readonly Recogniser[], context: PurposeContext): Recognised {
  const query = lookUp(url, readParams(url.input, url.spans.query));
  // A protocol says more than a signature or a tag.
  for (const recogniser of [...protocols, signed, campaign]) {
    const found = recogniser(url, query, context);
    if (found) return found;
  }
  const code = isWebScheme(url.scheme) ? 'web' : 'other';
  const name = url.scheme ? code : 'partial';
  return { code, title: { key: `purpose.${name}`, values: { scheme: url.scheme } }, facts: [] };
}

/** `protocols` are passed in, so that a page can load them late. */
export function findPurpose(url: ParsedUrl, protocols: readonly Recogniser[], context: PurposeContext = {}): Purpose {
  const { glossary = {}, findings = [], ...purpose } = recognise(url, protocols, context);
  const meanings = new Map(
    Object.entries(glossary).flatMap(([meaning, names]) =>
      names
        .toLowerCase()
        .split(' ')
        .map((name) => [name, `meaning.${meaning as MeaningName}` as const]),
    ),
  );
  return { ...purpose, findings, explain: (key) => meanings.get(nameOf(key)) };
}
