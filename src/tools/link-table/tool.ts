import { defineTool } from '../descriptor.ts';
import { INPUTS } from './inputs.ts';
import { CODES } from './message-codes.ts';
import { createService } from './service.ts';

export default defineTool({
  order: 3.5,
  icon: 'M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M3 9h18M3 14.5h18M9 9v11',
  inputs: INPUTS,
  codes: CODES,
  messages: ['files', 'file-drop', 'lines', 'parts'],
  lazyMessages: [
    'table-details',
    'pictures',
    'own-rules',
    'findings',
    'url',
    'clean',
    'nested',
    'purpose-findings',
    'campaigns',
  ],
  early: { when: 'always', parts: ['first-rows.ts'] },
  related: ['link-cleaner', 'url-parser', 'utm-builder'],
  async compute({ text, format, rest }) {
    const reading = await createService().start({ source: text, format, rest });
    return reading.ok ? { fields: { 'link-count': String(reading.links) } } : { refusal: reading };
  },
});
