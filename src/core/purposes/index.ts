export { matchesChallenge } from './challenge.ts';
export { findPurpose, mayHaveProtocol } from './find.ts';
export { GLOSSARIES } from './glossaries.ts';
export type { MeaningName } from './message-keys.ts';
export { PROTOCOLS } from './protocols.ts';
export type { Purpose, Recogniser } from './types.ts';
