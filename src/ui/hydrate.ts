import { createComponent, type Component } from 'solid-js';
import { hydrate, render } from 'solid-js/web';
import { holdPageBelow } from './lazy.ts';
import { typedEarly } from './typed-early.ts';

/** Brings to life what `Hydrated.astro` rendered with the same view. */
export function hydrateIsland<Props extends object>(view: Component<Props>): void {
  const props = JSON.parse(document.querySelector('#island-props')!.textContent);
  const island = document.querySelector('#island')!;
  // With input waiting, drawing that is less work than bringing the example to life and then changing it.
  const isReplaced = document.documentElement.dataset.fetchedEarly === 'input' && !typedEarly();
  holdPageBelow()();
  if (isReplaced) island.replaceChildren();
  (isReplaced ? render : hydrate)(() => createComponent(view, props), island);
}
