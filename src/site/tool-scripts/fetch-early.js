/* eslint-disable-next-line @typescript-eslint/no-unused-vars -- the page adds the call */
function fetchEarly(/** @type {import('./head.ts').EarlyFiles} */ { parts, onlyWith }) {
  /** Only whether there is input counts, so that no request tells anything of it. */
  function hasInput(/** @type {{ names: string[], storageKey?: string }} */ { names, storageKey }) {
    if (new RegExp(`[?#&](${names.join('|')})=`).test(location.search + location.hash)) return true;
    try {
      return storageKey && sessionStorage.getItem(`url-loupe:${storageKey}`);
    } catch {
      return false;
    }
  }
  const link = (/** @type {object} */ how) => document.head.append(Object.assign(document.createElement('link'), how));

  if (onlyWith && !hasInput(onlyWith)) return;
  // Files that share a line finish together. With a head start, one part is drawn while the next is still on its way.
  const HEAD_START_MS = 75;
  const preload = (/** @type {string[]} */ files) => files.forEach((href) => link({ rel: 'modulepreload', href }));
  parts.forEach((files, index) => (index ? setTimeout(preload, index * HEAD_START_MS, files) : preload(files)));
  document.documentElement.dataset.fetchedEarly = onlyWith ? 'input' : '';
  // The example would only flash by, so nothing is drawn until the tool's script has run. While the rest of the page is
  // read, the browser also starts compiling these files, which it would otherwise put off until after the first frame.
  if (onlyWith) link({ rel: 'expect', href: '#page-end', blocking: 'render' });
}
