import { refuseLongText } from '../../core/limits.ts';
import { createTranslator } from '../../i18n/format.ts';
import { copyText, FEEDBACK_MS } from '../../ui/clipboard.ts';
import { shareLink } from '../../ui/share-link.ts';
import { loadInput, saveInput } from '../../ui/tab-storage.ts';
import { takeDeepLink } from '../../ui/take-deep-link.ts';
import { classNamesIn, matcher } from './search.ts';

const root = document.querySelector<HTMLElement>('[data-tool]')!;
const all = (selector: string, within = root): HTMLElement[] => [...within.querySelectorAll<HTMLElement>(selector)];
const input = root.querySelector('input')!;
const count = root.querySelector('[data-count]')!;
const storageKey = root.dataset.storage!;
const messages = JSON.parse(root.dataset.messages!);
const t = createTranslator(document.documentElement.lang, messages);
const classNames = classNamesIn(messages);

const entries = all('[data-status]').map((element) => {
  const text = all('h3, p, dd', element)
    .map((part) => part.textContent)
    .join(' ');
  return { element, link: element.querySelector('a')!, code: element.dataset.status!, text };
});

function filter(): void {
  const q = input.value;
  const refusal = refuseLongText(q);
  const matches = refusal ? () => false : matcher(q, classNames);
  const shown = entries.filter(({ code, text }) => matches(code, text));
  for (const entry of entries) {
    entry.element.hidden = !shown.includes(entry);
    if (entry === shown[0]) entry.link.dataset.field = 'match';
    else delete entry.link.dataset.field;
  }
  for (const group of all('[data-group]'))
    group.hidden = !shown.some(({ code }) => group.dataset.group!.includes(code));

  const status = refusal ? t.refusal(refusal) : t(shown.length > 0 ? 'count' : 'none', { count: shown.length });
  // Writing the same text again would have it read out again.
  if (count.textContent.trim() !== status) count.textContent = status;
  count.className = shown.length > 0 ? 'detail' : `notice ${refusal ? 'danger' : 'info'}`;
  count.toggleAttribute('data-error', Boolean(refusal));
  saveInput(storageKey, q ? { q } : undefined);
}

function show(q: string): void {
  input.value = q;
  filter();
}

/** An anchor wins over a filter that hides its target. */
function reveal(hash: string): void {
  const target = document.getElementById(hash.slice(1));
  if (!target || !root.contains(target)) return;
  if (target.closest('[hidden]')) show('');
  target.scrollIntoView();
}

/** Left in the address, an earlier anchor would undo the new filter on reload. */
function search(q: string): void {
  if (location.hash) history.replaceState(history.state, '', location.pathname);
  // While a person types, the box already has the text and is left alone.
  if (q === input.value) filter();
  else show(q);
}

async function share(tip: Element): Promise<void> {
  const link = shareLink(location.pathname, { q: input.value });
  tip.textContent = t(await copyText(link));
  setTimeout(() => (tip.textContent = ''), FEEDBACK_MS);
}

input.addEventListener('input', () => search(input.value));
for (const button of all('[data-query]')) button.addEventListener('click', () => search(button.dataset.query!));
root.querySelector('[data-share]')!.addEventListener('click', () => share(root.querySelector('.tip')!));
root.querySelector('[data-clear]')!.addEventListener('click', () => {
  search('');
  input.focus();
});
addEventListener('hashchange', () => {
  const linked = takeDeepLink(['q']);
  if (!linked) return reveal(location.hash);
  show(linked.q!);
  root.scrollIntoView();
});

const linked = takeDeepLink(['q']);
// An anchor asks for its code, whatever the tab last filtered by.
show(input.value || (linked ?? (location.hash ? undefined : loadInput(storageKey)))?.q || '');
// Without a filter nothing has moved, and the browser has already found the anchor.
if (input.value) reveal(location.hash);
root.dataset.state = 'ready';
