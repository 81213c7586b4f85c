import { defineTool } from '../descriptor.ts';
import { cleanSource } from './clean-source.ts';
import { INPUTS } from './inputs.ts';
import { CODES } from './message-codes.ts';

export default defineTool({
  order: 3,
  icon: 'M9 20h11M5 15l9-10a2 2 0 0 1 3 0l3 3a2 2 0 0 1 0 3l-8 9H8l-3-3a1.5 1.5 0 0 1 0-2M9.5 10l6 6',
  inputs: INPUTS,
  codes: CODES,
  messages: ['clean', 'files', 'file-drop', 'lines'],
  lazyMessages: ['own-rules', 'findings', 'url'],
  early: { when: 'always', parts: ['engine.ts'] },
  related: ['link-table', 'url-parser', 'url-compare', 'utm-builder'],
  async compute({ text, ...options }) {
    const cleaned = await cleanSource(text, options);
    return cleaned.ok ? { fields: { output: cleaned.output } } : { refusal: cleaned };
  },
});
