import { percentDecode } from '../encoding/index.ts';
import { addressesOf, listed, listFacts } from './facts.ts';
import type { Glossary, PurposeFinding, Recogniser } from './types.ts';

/** RFC 6068 */
export const glossary: Glossary = { to: 'to', cc: 'cc', bcc: 'bcc', subject: 'subject', body: 'body' };

/** Between commas, of which a quoted name may hold its own. */
const RECIPIENT = /(?:"(?:\\.|[^"\\])*"?|[^,"])+/g;
const ADDRESS = /^(?:"(?:\\.|[^"\\])*"|[^\s@;<>]+)@[^\s@;&<>]+$/;
const DOMAIN = /@([^@<>]+)>?$/;

const split = (list: string): string[] => (list.match(RECIPIENT) ?? []).map((one) => one.trim()).filter(Boolean);
/** Mail programs also take `Kim <kim@example.com>`. */
const isAddress = (recipient: string): boolean => ADDRESS.test(/<([^<>]*)>$/.exec(recipient)?.[1] ?? recipient);

export const mailto: Recogniser = (url, { get, values, span }) => {
  if (url.scheme !== 'mailto') return undefined;
  const inPath = split(percentDecode(url.path));
  const field = (name: string): string[] => values(name).flatMap(split);
  const places = [
    { recipients: inPath, span: url.spans.path },
    ...['to', 'cc', 'bcc'].map((name) => ({ recipients: field(name), span: span(name) })),
  ];
  const faults = places.flatMap(({ recipients, span }): PurposeFinding[] => {
    const recipient = recipients.find((one) => !isAddress(one));
    return recipient ? [{ code: 'recipient-invalid', severity: 'warning', span, values: { recipient } }] : [];
  });
  return {
    code: 'mailto',
    title: { key: 'purpose.mailto' },
    facts: listFacts({
      recipients: listed([...inPath, ...field('to')]),
      cc: listed(field('cc')),
      bcc: listed(field('bcc')),
      subject: get('subject'),
    }),
    addresses: addressesOf(
      places.flatMap(({ recipients }) => recipients.flatMap((one) => DOMAIN.exec(one)?.[1] ?? [])),
    ),
    partLabels: { path: 'fact.recipients' },
    glossary,
    findings: faults.slice(0, 1),
  };
};
