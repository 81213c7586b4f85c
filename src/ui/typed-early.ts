import { isServer } from 'solid-js/web';
import type { LinkValues } from '../core/deep-link.ts';

/** What was typed into the HTML's boxes before the script arrived. */
export function typedEarly(): LinkValues | undefined {
  if (isServer) return undefined;
  const boxes = [...document.querySelectorAll<HTMLTextAreaElement>('[data-tool] textarea[name]')];
  const typed = boxes.filter((box) => box.value !== box.defaultValue).map((box) => [box.name, box.value]);
  return typed.length > 0 ? Object.fromEntries(typed) : undefined;
}
