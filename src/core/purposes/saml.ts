import { decodeEntities } from '../encoding/index.ts';
import { decodedKey, parseUrl, type ParsedUrl } from '../url/index.ts';
import { listFacts, shownAddress } from './facts.ts';
import type { Glossary, Recogniser } from './types.ts';

/** SAML 2.0 Bindings, sections 3.4 and 3.6. */
export const glossary: Glossary = {
  'saml-message': 'SAMLRequest SAMLResponse SAMLart',
  'relay-state': 'RelayState',
  algorithm: 'SigAlg',
  signature: 'Signature',
};

/** A message's first tag has all that is shown, except the issuer. */
const ROOT = /<(?:[\w.-]+:)?(\w+)(\s[^<>]*)>/;
const ISSUER = /<(?:[\w.-]+:)?Issuer(?:\s[^<>]*)?>([^<]*)/;

const plain = (xml = ''): string => decodeEntities(xml).text.trim();

/** The recipient must drop a message that names another place. SAML 2.0 Core, section 3.2.1. */
function isElsewhere(destination: string, url: ParsedUrl): boolean {
  const named = parseUrl(destination);
  return (
    named.ok && !!url.host && (['scheme', 'host', 'port', 'path'] as const).some((part) => named[part] !== url[part])
  );
}

export const saml: Recogniser = (url, { all }, { unpacked }) => {
  const [message] = ['samlrequest', 'samlresponse', 'samlart'].flatMap(all);
  if (!message) return undefined;
  const xml = unpacked?.(decodedKey(url.input, message)) ?? '';
  const [, root = '', attributes = ''] = ROOT.exec(xml) ?? [];
  const attribute = (name: string): string =>
    plain(new RegExp(String.raw`\s${name}\s*=\s*(["'])(.*?)\1`, 's').exec(attributes)?.[2]);
  const destination = shownAddress(attribute('Destination'));
  const name = root.startsWith('Logout') ? 'sign-out' : message.name === 'samlrequest' ? 'sign-in' : 'sign-in-answer';
  return {
    code: 'saml',
    title: { key: `purpose.${name}`, values: { protocol: 'SAML' } },
    facts: listFacts({
      issuer: plain(ISSUER.exec(xml)?.[1]),
      destination,
      'returns-to': shownAddress(attribute('AssertionConsumerServiceURL')),
      // Its times are in UTC, with or without the `Z`.
      issued: Date.parse(attribute('IssueInstant').replace(/T[\d:.]+$/, '$&Z')),
    }),
    glossary,
    findings: isElsewhere(attribute('Destination'), url)
      ? [{ code: 'saml-destination', severity: 'warning', span: url.spans.host, values: { destination } }]
      : [],
  };
};
