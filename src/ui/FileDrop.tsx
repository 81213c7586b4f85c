import { createEffect, createSignal, on, onCleanup, onMount, Show, type JSX } from 'solid-js';
import type messages from '../../content/en/messages/file-drop.json';
import { MAX_FILE_BYTES } from '../core/limits.ts';
import { useText } from './island.tsx';
import type { ToolState } from './tool-state.ts';

const MEGABYTE = 1_000_000;

/** A button that opens the file picker. A file may also be dropped anywhere on the tool, which has `file-drop.json`. */
export function FileDrop(props: {
  state: ToolState;
  label: string;
  accept?: string;
  /** Also takes a picture or file that is pasted anywhere in the tool. */
  takesPaste?: boolean;
  onFile(file: File): void;
}): JSX.Element {
  const t = useText<typeof messages>();
  const [tooLarge, setTooLarge] = createSignal<string>();
  let picker!: HTMLInputElement;

  function take(file: File | undefined): void {
    if (!file) return;
    setTooLarge(file.size > MAX_FILE_BYTES ? file.name : undefined);
    if (file.size <= MAX_FILE_BYTES) props.onFile(file);
    // Otherwise choosing the same file again would raise no event.
    picker.value = '';
  }

  createEffect(
    on(
      () => props.state.revision(),
      () => setTooLarge(),
    ),
  );

  onMount(() => {
    const tool = picker.closest<HTMLElement>('[data-tool]')!;
    const listening = new AbortController();
    onCleanup(() => listening.abort());

    function dragged(event: DragEvent): void {
      // Dragged text is left to the text boxes.
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      tool.classList.toggle('dropping', event.type === 'dragover');
      if (event.type === 'drop') take(event.dataTransfer.files[0]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) tool.addEventListener(type, dragged, listening);

    function pasted(event: ClipboardEvent): void {
      const { files, types } = event.clipboardData!;
      // A spreadsheet puts a picture of its cells on the clipboard beside their text.
      if (!props.takesPaste || !files[0] || types.includes('text/plain')) return;
      event.preventDefault();
      event.stopPropagation();
      take(files[0]);
    }
    tool.addEventListener('paste', pasted, { capture: true, signal: listening.signal });
  });

  return (
    <div class="file-drop">
      <button class="icon-add" onClick={() => picker.click()}>
        {props.label}
      </button>
      <span class="detail">{t('file.drop', { limit: MAX_FILE_BYTES / MEGABYTE })}</span>
      <input ref={picker} type="file" hidden accept={props.accept} onChange={() => take(picker.files?.[0])} />
      <Show when={tooLarge()}>
        {(name) => (
          <p class="notice danger" role="alert" data-error="file-too-large">
            {t('error.file-too-large', { name: name(), limit: MAX_FILE_BYTES / MEGABYTE })}
          </p>
        )}
      </Show>
    </div>
  );
}
