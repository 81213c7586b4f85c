import { defineTool } from '../descriptor.ts';
import { convert } from './convert.ts';
import { INPUTS } from './inputs.ts';
import { CODES } from './message-codes.ts';

export default defineTool({
  order: 6,
  icon: 'M10 6C6 6 4 9.5 4 14.5a3.25 3.25 0 1 0 6.5 0 3.25 3.25 0 0 0-6.5 0M19 18V6l-6 8.5h8',
  inputs: INPUTS,
  codes: CODES,
  messages: ['file-drop'],
  related: ['url-encoder', 'jwt-decoder', 'url-parser'],
  compute(settings) {
    const { output, findings, refusal } = convert(settings);
    return { fields: { output }, findings, refusal };
  },
});
