import { batch, createEffect, createMemo, createSignal, on, onMount, Show, type Accessor, type JSX } from 'solid-js';
import type files from '../../content/en/messages/files.json';
import { CHARSETS, type Charset } from '../core/encoding/index.ts';
import { Field } from './Field.tsx';
import { FileDrop } from './FileDrop.tsx';
import { textWithTargets } from './formatted-paste.ts';
import { handFileTo, takeHandedFile, type HandedFile } from './handed-file.ts';
import { useIsland, useText } from './island.tsx';
import { createOpenFile, type KeptView, type OpenFile } from './open-file.ts';
import { OpenIn } from './OpenIn.tsx';
import { Select } from './Options.tsx';
import type { ToolState } from './tool-state.ts';

/** What was said about one text must not decide about the next. */
const UNSETTLED = { format: '', rest: '' };

interface FieldsProps {
  /** The first is empty, for the format that is found. */
  formats: readonly string[];
  /** That format. Without it there is nothing to choose, as for a workbook. */
  found?: string;
  /** The encoding that a file appears to have. */
  charset?: Charset;
  invalid: boolean;
  takesPaste?: boolean;
}

interface OnwardProps {
  tool: string;
  /** What goes in place of the input, if anything does. */
  instead?: HandedFile | { text: string; format: string };
}

export interface LinkSource extends Pick<OpenFile, 'file' | 'keepForReturn'> {
  value: Accessor<string | File>;
  /** The encoding that the reader has chosen. */
  charset: Accessor<Charset | undefined>;
  takeFile(file?: File): void;
  /** The box, the file picker and the menus. The tool has the messages `input`, `input.placeholder` and `input.file`. */
  Fields(props: FieldsProps): JSX.Element;
  /** Hands the input to the other tool that takes files. */
  Onward(props: OnwardProps): JSX.Element;
}

/** A text or a file with links in it, for a tool whose state has `text`, `format` and `rest`. */
export function createLinkSource(state: ToolState, view?: KeptView): LinkSource {
  const t = useText<typeof files>();
  const island = useIsland();
  const { file, setFile, keepForReturn } = createOpenFile(view);
  const [charset, setCharset] = createSignal<Charset>();
  const value = createMemo(() => file() ?? state.values.text!);

  createEffect(
    on(
      () => state.values.text,
      (text) => text && setFile(),
      { defer: true },
    ),
  );

  onMount(() => {
    const handed = takeHandedFile(island.storageKey);
    if (!handed || state.values.text) return;
    batch(() => {
      setCharset(handed.charset);
      setFile(new File([handed.bytes as BlobPart], handed.name));
    });
  });

  function takeFile(chosen?: File): void {
    batch(() => {
      state.set({ text: '', ...UNSETTLED });
      setCharset();
      setFile(chosen);
    });
  }

  function Fields(props: FieldsProps): JSX.Element {
    const formatName = (format?: string): string => island.t(`format.${format}`);
    return (
      <>
        <Field
          state={state}
          name="text"
          label={island.t('input')}
          placeholder={file() ? island.t('input.file', { name: file()!.name }) : island.t('input.placeholder')}
          invalid={props.invalid}
          readPaste={textWithTargets}
          changeFor={(text, isTyping) => (isTyping && !file() ? { text } : { text, ...UNSETTLED })}
          main
        />
        <div class="options source-options">
          <FileDrop state={state} label={t('file.choose')} takesPaste={props.takesPaste} onFile={takeFile} />
          <Show when={props.found}>
            <Select
              label={t('format')}
              options={props.formats}
              labelOf={(format) =>
                format ? formatName(format) : t('format.found', { format: formatName(props.found) })
              }
              value={state.values.format!}
              onChoose={(format) => state.set({ format })}
            />
          </Show>
          <Show when={file() && props.charset}>
            {(found) => (
              <Select
                label={t('charset')}
                options={CHARSETS}
                labelOf={(name) => (name === 'Macintosh' ? 'Mac Roman' : name)}
                value={charset() ?? found()}
                onChoose={setCharset}
              />
            )}
          </Show>
        </div>
      </>
    );
  }

  function Onward(props: OnwardProps): JSX.Element {
    const handed = () => (props.instead && 'bytes' in props.instead ? props.instead : undefined);
    return (
      <Show when={props.instead ?? state.values.text}>
        <p class="tool-onward">
          <OpenIn
            tool={props.tool}
            values={{ ...state.values, ...(props.instead && 'bytes' in props.instead ? { text: '' } : props.instead) }}
            sendMore={() => handFileTo(props.tool, handed())}
            keepForReturn={keepForReturn}
          />
        </p>
      </Show>
    );
  }

  return { file, value, charset, takeFile, keepForReturn, Fields, Onward };
}
