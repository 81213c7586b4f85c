import { createSignal, onMount, type Accessor } from 'solid-js';
import { isServer } from 'solid-js/web';
import { afterPaint } from '../../ui/lazy.ts';
import { typedEarly } from '../../ui/typed-early.ts';

/** How the page gets to its first result with the least work. */
export interface Startup {
  /** The address has a deep link, or the tab holds input. */
  cameWithInput: boolean;
  /** The HTML's example is about to give way to other input, so its result is not worth hydrating. */
  skipsExample: boolean;
  /** True while what was typed at the very start awaits its first paint, which leaves out the parts and the colours. */
  isFirstFrame: Accessor<boolean>;
}

export function createStartup(isExample: Accessor<boolean>): Startup {
  const cameWithInput = !isServer && document.documentElement.dataset.fetchedEarly === 'input';
  const [isPainted, setPainted] = createSignal(cameWithInput);
  onMount(() => afterPaint(() => setPainted(true)));
  return {
    cameWithInput,
    skipsExample: cameWithInput || Boolean(typedEarly()),
    isFirstFrame: () => !isPainted() && !isExample(),
  };
}
