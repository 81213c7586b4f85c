import { loadReaders } from '../../core/extract/index.ts';
import { redactions } from '../../core/secrets/index.ts';
import { applySplices } from '../../core/text/index.ts';
import { messagesFor } from '../../i18n/catalog.ts';
import { defineTool } from '../descriptor.ts';
import { inspectReading } from './answer/inspection.ts';
import { breakDown } from './breakdown.ts';
import { wholeInspector } from './inspector.ts';
import { fieldsOf } from './expert/fields.ts';
import { INPUTS } from './inputs.ts';
import { CODES } from './message-codes.ts';
import { readInput } from './repairs/read-input.ts';

const lazyMessages = ['inspect', 'purposes'];

export default defineTool({
  order: 1,
  icon: 'M3 8h5M11 8h10M3 12h18M3 16h10M16 16h5',
  inputs: INPUTS,
  codes: CODES,
  messages: ['parts', 'params'],
  lazyMessages,
  fetchedMessages: [
    'findings',
    'purpose-findings',
    'clean',
    'nested',
    'url',
    'forms',
    'servers',
    'pictures',
    'file-drop',
    'own-rules',
  ],
  early: { when: 'input', parts: ['answer/index.ts', 'sites.ts'] },
  related: ['url-encoder', 'link-cleaner', 'url-compare', 'utm-builder', 'base64', 'jwt-decoder', 'ip-address'],
  embeddable: true,
  async compute(values, locale) {
    const result = readInput(values, await loadReaders());
    if (!result?.ok) return { refusal: result };
    const breakdown = breakDown(result);
    const inspection = inspectReading(breakdown, wholeInspector(), locale, messagesFor(locale, lazyMessages));
    const { overview, damage, findings, destinationFindings } = inspection;
    const redacted = applySplices(result.typed, redactions(result.typed));
    return {
      fields: { ...fieldsOf(breakdown, overview), cleaned: overview.cleaned, redacted },
      findings: [...result.notes, ...damage, ...findings, ...destinationFindings],
    };
  },
});
