/** How gzip and the four usual zlib headers begin in Base64. */
export const COMPRESSED_START = /^(?:H4sI|e[AFJN].{22})/;
