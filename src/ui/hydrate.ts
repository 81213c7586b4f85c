import { createComponent, type Component } from 'solid-js';
import { hydrate } from 'solid-js/web';
import { holdPageBelow } from './lazy.ts';

/** Brings to life what `Hydrated.astro` rendered with the same view. */
export function hydrateIsland<Props extends object>(view: Component<Props>): void {
  const props = JSON.parse(document.querySelector('#island-props')!.textContent);
  const island = document.querySelector<HTMLElement>('#island')!;
  const release = holdPageBelow();
  hydrate(() => createComponent(view, props), island);
  island.dataset.live = '';
  release();
}
