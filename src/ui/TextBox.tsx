import { createEffect, createMemo, createSignal, untrack, type JSX } from 'solid-js';
import { applySplices, difference, textOf, toOriginal, type Span, type Splice } from '../core/text/index.ts';
import { boxText, FOLD_MARK } from './box-text.ts';
import { useText } from './island.tsx';

/** Browsers take seconds to lay out the longest texts, so past these lengths a box folds its middle away. */
const LONGEST_IN_FIELD = 250_000;
const LONGEST_IN_CELL = 10_000;

export interface TextBoxProps {
  value: string;
  /** `caret` is the position in `text` where the change ended. A paste, a drop or a cut is not typing. */
  onText(text: string, caret: number, isTyping: boolean): void;
  /** What a paste inserts, where that is not the clipboard's plain text. */
  readPaste?(clipboard: DataTransfer): string;
  id?: string;
  /** For one of the tool's values: its deep-link name. */
  name?: string;
  /** Its accessible name, where no label element gives one. */
  label?: string;
  /** Its `data-` page hook. */
  hook?: 'input' | 'key' | 'value';
  /** Its `data-edit` page hook. */
  part?: string;
  placeholder?: string;
  /** Enter alone adds no line break, though Shift+Enter does and pasted ones are kept. */
  singleLine?: boolean;
  /** It still holds the example, which a paste replaces. */
  isExample?: boolean;
  readOnly?: boolean;
  invalid?: boolean;
  /** Each line takes its own direction. URLs and code stay left to right. */
  prose?: boolean;
}

/** A textarea that keeps the true text through typing, pasting and copying, though it may show something else. */
export function TextBox(props: TextBoxProps): JSX.Element {
  const t = useText();
  const [isUnfolded, setUnfolded] = createSignal(false);
  const longest = (): number => (props.name ? LONGEST_IN_FIELD : LONGEST_IN_CELL);
  const isFolded = (): boolean => props.value.length > longest() && !isUnfolded();
  const shown = createMemo(() => boxText(props.value, isFolded()));
  const initial = untrack(shown).text;
  const hook = (name: TextBoxProps['hook']): '' | undefined => (props.hook === name ? '' : undefined);
  let box!: HTMLTextAreaElement;

  // Writing only a differing value leaves the caret, the IME and text typed before hydration alone.
  createEffect((before) => {
    const { text } = shown();
    if (text === before || text === box.value) return text;
    // After an undo, the caret stands where the text changed.
    const change = document.activeElement === box && difference(box.value, text);
    box.value = text;
    if (change) box.selectionStart = box.selectionEnd = change.start + change.insert.length;
    return text;
  }, initial);

  const selection = (): Span => ({ start: box.selectionStart, end: box.selectionEnd });

  /** Makes a change to what is shown in the true text, and leaves the caret after it. */
  function apply(change: Splice, isTyping = false): void {
    const afterCaret = shown().text.length - change.end;
    const splice = toOriginal(shown(), change);
    const caret = splice.start + splice.insert.length;
    const typed = box.value;
    props.onText(applySplices(props.value, [splice]), caret, isTyping);
    if (typed === shown().text) return;
    box.value = shown().text;
    const at = isFolded() && caret < box.value.indexOf(FOLD_MARK) ? caret : Math.max(0, box.value.length - afterCaret);
    box.setSelectionRange(at, at);
  }

  function changed({ inputType = '', data }: InputEvent): void {
    if (box.value === shown().text) return;
    const change = difference(shown().text, box.value, box.selectionEnd);
    // Dictation and autofill insert many characters at once, as a paste does.
    const isKeystroke = /^(?:insertText)?$/.test(inputType) && (data ?? change.insert).length <= 2;
    apply(change, isKeystroke || /Composition|LineBreak|^delete(?!By)/.test(inputType));
  }

  function pasting(event: ClipboardEvent): void {
    const plain = event.clipboardData?.getData('text/plain') ?? '';
    const insert = (event.clipboardData && props.readPaste?.(event.clipboardData)) ?? plain;
    if (props.isExample && box.selectionStart === box.selectionEnd) box.select();
    const isPlain =
      shown().text === props.value && insert === plain && !insert.includes('\r') && insert.length <= LONGEST_IN_CELL;
    // The browser's own paste keeps its undo, but would lose or keep line ends behind our back.
    if (props.readOnly || isPlain) return;
    event.preventDefault();
    apply({ ...selection(), insert });
  }

  function copying(event: ClipboardEvent): void {
    const text = textOf(props.value, shown().locate(selection()));
    if (text === textOf(box.value, selection())) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    if (event.type === 'cut' && !props.readOnly) apply({ ...selection(), insert: '' });
  }

  return (
    <>
      <textarea
        ref={box}
        rows="1"
        spellcheck="false"
        autocomplete="off"
        autocapitalize="off"
        id={props.id}
        name={props.name}
        dir={props.prose ? undefined : 'ltr'}
        placeholder={props.placeholder}
        readOnly={props.readOnly}
        aria-label={props.label}
        aria-invalid={props.invalid}
        data-input={hook('input')}
        data-key={hook('key')}
        data-value={hook('value')}
        data-edit={props.part}
        onInput={changed}
        onPaste={pasting}
        onCopy={copying}
        onCut={copying}
        onKeyDown={(event) =>
          props.singleLine && event.key === 'Enter' && !event.shiftKey && !event.isComposing && event.preventDefault()
        }
      >
        {/* As `textContent`, an empty text would be rendered as a space. */}
        {initial}
      </textarea>
      {isFolded() && (
        <p class="detail">
          {t('folded', { mark: FOLD_MARK, length: props.value.length })}
          <button class="link" onClick={() => setUnfolded(true)}>
            {t('folded.show')}
          </button>
        </p>
      )}
    </>
  );
}
