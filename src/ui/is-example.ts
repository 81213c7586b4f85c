import type { LinkValues } from '../core/deep-link.ts';
import type { Example } from './island.tsx';

/** Whether a tool still holds this example, with nothing changed. */
export function isExample(values: LinkValues, example: Example): boolean {
  return Object.entries(values).every(([name, text]) => text === (example.values[name] ?? ''));
}
