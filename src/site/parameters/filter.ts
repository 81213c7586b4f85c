import { forOtherSites, matching } from './matching.ts';

const box = document.querySelector<HTMLInputElement>('#parameter-filter')!;
const none = document.querySelector<HTMLElement>('#no-parameter')!;
const textsOf = (selector: string, within: Element): string[] =>
  Array.from(within.querySelectorAll(selector), ({ textContent }) => textContent.toLowerCase());
const entries = Array.from(document.querySelectorAll<HTMLElement>('.parameters > div'), (element) => ({
  element,
  names: textsOf('dt a', element),
  labels: textsOf('dd :is(b, .badge, .code-list)', element).join(' '),
}));
const notes = Array.from(document.querySelectorAll<HTMLElement>('.parameters [data-sites]'), (element) => ({
  element,
  sites: element.dataset.sites!.split(' '),
}));

function filter(): void {
  const elsewhere = new Set(forOtherSites(box.value, notes));
  for (const note of notes) note.element.hidden = elsewhere.has(note);
  const shown = new Set(
    matching(box.value, entries).filter(({ element }) => element.querySelector('dd:not([hidden])')),
  );
  for (const entry of entries) entry.element.hidden = !shown.has(entry);
  none.textContent = shown.size > 0 ? '' : none.dataset.text!;
}

box.addEventListener('input', filter);
// An anchor wins over a filter that hides its target.
addEventListener('hashchange', () => {
  const target = document.querySelector('[hidden] :target');
  if (!target) return;
  box.value = '';
  filter();
  target.scrollIntoView();
});
filter();
