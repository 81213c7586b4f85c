// The answer: the rules and the checks. A deep link asks for it from the head.
export { compileSaved } from '../../../core/rules/index.ts';
export { inspectReading } from './inspection.ts';
export { Onward } from './Onward.tsx';
