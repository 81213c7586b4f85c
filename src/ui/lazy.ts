import { createEffect, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import type { Messages } from '../i18n/format.ts';

export interface Lazy<Value> {
  value: Accessor<Value | undefined>;
  failed: Accessor<boolean>;
  retry(): void;
}

export function afterPaint(work: () => void): void {
  // A background tab paints no frames, and should be ready when it is brought forward.
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

let holds = 0;

/** Keeps what lies below the tool from being laid out until the paint after its release. */
export function holdPageBelow(): () => void {
  const { dataset } = document.documentElement;
  // The browser cannot scroll to a section that is hidden.
  if (!/^#[^=]+$/.test(location.hash)) dataset.starting = '';
  holds += 1;
  return () => afterPaint(() => (holds -= 1) === 0 && delete dataset.starting);
}

/**
 * Loads a heavy part once it is wanted and the current result has been painted. When the head has fetched the tool's
 * `early` parts, those wanted from the start wait for no paint: any other should then not be wanted until later.
 */
export function createLazy<Value>(load: () => Promise<Value>, isWanted: Accessor<boolean> = () => true): Lazy<Value> {
  const [value, setValue] = createSignal<Value>();
  const [failed, setFailed] = createSignal(false);
  let started = false;
  let isEarly = false;

  function retry(): Promise<unknown> {
    setFailed(false);
    return load().then(
      // A task of its own, so that starting a module and using it do not block the page together.
      (loaded) => (isEarly ? setValue(() => loaded) : setTimeout(setValue, 0, () => loaded)),
      () => setFailed(true),
    );
  }

  createEffect((isFirstRun) => {
    if (started || !isWanted()) return;
    started = true;
    isEarly = Boolean(isFirstRun) && 'fetchedEarly' in document.documentElement.dataset;
    if (!isEarly) return afterPaint(retry);
    void retry().finally(holdPageBelow());
  }, true);

  return { value, failed, retry };
}

/** The messages of the lazy parts end the page, where they hold up nothing and arrive before any request could. */
export async function loadLazyMessages(): Promise<Messages> {
  if (document.readyState === 'loading') await new Promise((done) => addEventListener('DOMContentLoaded', done));
  return JSON.parse(document.querySelector('#lazy-messages')!.textContent);
}

export async function fetchMessages(url: string): Promise<Messages> {
  return (await fetch(url)).json();
}

const PAUSE_MS = 120;

/** Up to this length a URL can be inspected within a frame. */
export const INSTANT_LENGTH = 4096;

/** Follows `source` at once, except while it `isLarge`: then it is undefined until typing pauses. */
export function createSettled<Value>(source: Accessor<Value>, isLarge: Accessor<boolean>): Accessor<Value | undefined> {
  const [settled, setSettled] = createSignal<Value>();
  createEffect(
    on(source, (value) => {
      const timer = isLarge() ? setTimeout(() => setSettled(() => value), PAUSE_MS) : undefined;
      onCleanup(() => clearTimeout(timer));
    }),
  );
  return () => (!isLarge() || settled() === source() ? source() : undefined);
}
