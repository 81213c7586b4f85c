import { createComponent, type Component } from 'solid-js';
import { hydrate } from 'solid-js/web';
import { afterPaint, holdPageBelow } from './lazy.ts';

/** Brings to life what `Hydrated.astro` rendered with the same view. */
export function hydrateIsland<Props extends object>(view: Component<Props>): void {
  const props = JSON.parse(document.querySelector('#island-props')!.textContent);
  const island = document.querySelector<HTMLElement>('#island')!;
  const release = holdPageBelow();

  function start(): void {
    hydrate(() => createComponent(view, props), island);
    island.dataset.live = '';
    release();
  }

  // The box is shown first, so that a person can start on it. With input waiting, only its result is worth showing.
  const { drawn, fetchedEarly } = document.documentElement.dataset;
  if (drawn !== undefined || fetchedEarly === 'input') start();
  else afterPaint(start);
}
