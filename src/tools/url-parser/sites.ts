// Imported through this file, the Public Suffix List stays the one file that all tools share.
export { splitDomain } from '../../core/url/index.ts';
