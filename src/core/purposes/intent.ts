import { percentDecode } from '../encoding/index.ts';
import { isWebScheme, parseUrl } from '../url/index.ts';
import { addressesOf, listFacts, shownAddress } from './facts.ts';
import type { PurposeFinding, Recogniser } from './types.ts';

/** https://developer.chrome.com/docs/android/intents */
export const intent: Recogniser = ({ scheme, host, path, fragment, spans }) => {
  if (scheme !== 'intent') return undefined;
  // The address before the settings may have a fragment of its own.
  const listed = fragment?.slice(fragment.lastIndexOf('#') + 1).split(';') ?? [];
  // Android reads no further than the first `end`.
  const end = listed.indexOf('end');
  const settings = end < 0 ? listed : listed.slice(0, end);
  const get = (name: string): string =>
    percentDecode(settings.findLast((setting) => setting.startsWith(`${name}=`))?.slice(name.length + 1) ?? '');
  const fallback = get('S.browser_fallback_url');
  const target = parseUrl(fallback);
  const fault = { code: 'intent-invalid', severity: 'warning', span: spans.fragment } as const;
  const findings: PurposeFinding[] = [];
  if (settings[0] !== 'Intent' || end < 0) findings.push(fault);
  if (fallback && !(target.ok && isWebScheme(target.scheme))) findings.push({ ...fault, variant: 'fallback' });
  return {
    code: 'intent',
    title: { key: 'purpose.intent' },
    facts: listFacts({
      app: get('package'),
      opens: get('scheme') && shownAddress(`${get('scheme')}:${host === null ? '' : `//${host}`}${path}`),
      fallback: shownAddress(fallback),
    }),
    addresses: [...(target.ok ? [target] : []), ...addressesOf(host && isWebScheme(get('scheme')) ? [host] : [])],
    partLabels: { fragment: 'fact.settings' },
    findings,
  };
};
