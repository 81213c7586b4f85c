import { loadInput, saveInput } from '../../ui/tab-storage.ts';

// The texts that came before they could be inspected. A signed link may be edited by the time that it is known as one.

const DETAIL = 'arrivals';
/** Spares the storage a reading on every keystroke. At first it may hold some from before a reload. */
let mayHoldSome = true;

/** An empty text wipes them. */
export function keepArrival(storageKey: string | undefined, text: string): void {
  mayHoldSome = true;
  saveInput(storageKey, text ? { ...loadInput(storageKey, DETAIL), [text]: '' } : undefined, DETAIL);
}

export function takeArrivals(storageKey: string | undefined): string[] {
  if (!mayHoldSome) return [];
  mayHoldSome = false;
  const texts = Object.keys(loadInput(storageKey, DETAIL) ?? {});
  if (texts.length > 0) saveInput(storageKey, undefined, DETAIL);
  return texts;
}
