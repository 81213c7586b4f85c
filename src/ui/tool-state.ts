import { batch, createMemo, createSignal, onCleanup, onMount, type Setter } from 'solid-js';
import type { LinkValues } from '../core/deep-link.ts';
import { completeValues, type Inputs, type ValuesOf } from './inputs.ts';
import { useIsland } from './island.tsx';
import { loadInput, saveInput } from './tab-storage.ts';
import { takeDeepLink } from './take-deep-link.ts';
import { typedEarly } from './typed-early.ts';

const UNDO_STEPS = 100;

export interface ToolState<Values extends LinkValues = LinkValues> {
  /** Reactive. */
  values: Values;
  /** False in the HTML and until the input has been restored. */
  mounted(): boolean;
  /** Changes in a row with the same `step`, such as keystrokes in one box, are undone together. */
  set(change: Partial<Values>, step?: string): void;
  /** Replaces every value, as a deep link does. */
  load(values: LinkValues): void;
  /** Loads, and brings the main box into view, for a change that starts further down the page. */
  open(values: LinkValues): void;
  clear(): void;
  /** Rises whenever something is entered or cleared. */
  revision(): number;
  canUndo(): boolean;
  undo(): void;
  canRedo(): boolean;
  redo(): void;
}

/** An object whose members are signals. A store would do the same at ten times the size. */
function createValues(initial: LinkValues): [LinkValues, (change: Partial<LinkValues>) => void] {
  const [all, setAll] = createSignal(initial);
  const getters = Object.keys(initial).map((name) => [name, { enumerable: true, get: createMemo(() => all()[name]) }]);
  return [
    Object.defineProperties({}, Object.fromEntries(getters)),
    (change) => setAll({ ...all(), ...change } as LinkValues),
  ];
}

/** A tool's input: restored from typing, a deep link or the tab, kept in the tab, and undoable. */
export function createToolState<I extends Inputs>(inputs: I): ToolState<ValuesOf<I>> {
  const { examples, storageKey } = useIsland();
  const names = Object.keys(inputs);
  const [values, setValues] = createValues(completeValues(inputs, examples[0]?.values ?? {}));
  const [past, setPast] = createSignal<LinkValues[]>([]);
  const [future, setFuture] = createSignal<LinkValues[]>([]);
  const [mounted, setMounted] = createSignal(false);
  const [revision, setRevision] = createSignal(0);
  let lastStep: string | undefined;

  function show(change: Partial<LinkValues>): void {
    setValues(change);
    saveInput(storageKey, values);
  }

  function set(change: Partial<LinkValues>, step?: string): void {
    setRevision((count) => count + 1);
    if (Object.entries(change).every(([name, value]) => values[name] === value)) return;
    batch(() => {
      if (!step || step !== lastStep) setPast([...past().slice(1 - UNDO_STEPS), { ...values }]);
      lastStep = step;
      setFuture([]);
      show(change);
    });
  }

  /** Goes to the last of `steps`, and leaves the present on the other side. */
  function travel(steps: LinkValues[], setSteps: Setter<LinkValues[]>, setOthers: Setter<LinkValues[]>): void {
    if (steps.length === 0) return;
    lastStep = undefined;
    batch(() => {
      setOthers((others) => [...others, { ...values }]);
      setSteps(steps.slice(0, -1));
      show(steps.at(-1)!);
    });
  }

  const load = (given: LinkValues): void => set(completeValues(inputs, given));

  function open(given: LinkValues): void {
    load(given);
    document.querySelector('[data-tool]')?.scrollIntoView();
    document.querySelector<HTMLElement>('[data-input]')?.focus({ preventScroll: true });
  }

  function restore(): void {
    const typed = typedEarly();
    const linked = takeDeepLink(names);
    const restored = typed ? { ...values, ...typed } : (linked ?? loadInput(storageKey));
    batch(() => {
      if (restored) show(completeValues(inputs, restored));
      setMounted(true);
    });
  }

  // Hydration must start from the example that the HTML holds.
  onMount(restore);

  onMount(() => {
    function followLink(): void {
      const next = takeDeepLink(names);
      if (next) open(next);
    }
    addEventListener('hashchange', followLink);
    onCleanup(() => removeEventListener('hashchange', followLink));
  });

  return {
    values: values as ValuesOf<I>,
    mounted,
    revision,
    set,
    load,
    open,
    clear() {
      set(Object.fromEntries(names.filter((name) => inputs[name] === 'text').map((name) => [name, ''])));
      saveInput(storageKey);
    },
    canUndo: () => past().length > 0,
    undo: () => travel(past(), setPast, setFuture),
    canRedo: () => future().length > 0,
    redo: () => travel(future(), setFuture, setPast),
  };
}
