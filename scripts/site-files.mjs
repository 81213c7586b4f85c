// What the server and the offline cache know about a built file, by its path below the base.

/**
 * Scripts, fetched messages and parts of the search index: when one changes, so does its name.
 * @param {string} path
 */
export const isNamedByContent = (path) => /^_astro\/|^[^/]+\/messages\/|\.pf_(meta|index|fragment|filter)$/.test(path);

/** @param {string} path */
export const isEmbedPage = (path) => /^[^/]+\/embed\//.test(path);

/** Where the build puts the tools' lazy parts. */
export const ASSET_FOLDER = '_astro/';

/** Dedicated workers and all that they import. The offline cache leaves them out until a page needs them. */
export const WORKER_FOLDER = `${ASSET_FOLDER}workers/`;
