import { createEffect, createMemo, createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { textOf } from '../../core/text/index.ts';
import { decodedKey } from '../../core/url/index.ts';
import { Field } from '../../ui/Field.tsx';
import { textWithTargets } from '../../ui/formatted-paste.ts';
import { useText } from '../../ui/island.tsx';
import { boxTokens, type BoxToken, type Mark, type MarkProps } from './box-tokens.ts';
import type { Parser } from './parser.ts';
import type { ParserText } from './text.ts';

/** Laying a longer text out twice would slow typing down. */
const LONGEST_COLOURED = 8000;

/** A native text box. Its own letters are transparent while a layer behind it draws them in colour. */
export function UrlBox(props: MarkProps & { parser: Parser }): JSX.Element {
  const t = useText<ParserText>();
  const [isComposing, setComposing] = createSignal(false);
  let root!: HTMLDivElement;
  let layer: HTMLDivElement | undefined;
  const box = (): HTMLTextAreaElement => root.querySelector('textarea')!;
  const text = (): string => props.parser.state.values.url;

  // Not in the HTML, where it would hide what is typed before the script arrives.
  const tokens = createMemo(() => {
    const breakdown = props.parser.breakdown();
    const isDue = props.parser.state.mounted() && !props.parser.startup.isFirstFrame() && !isComposing();
    return isDue && text().length <= LONGEST_COLOURED && text() && breakdown?.typed === text()
      ? boxTokens(breakdown)
      : undefined;
  });

  /** Plain nodes, drawn anew on every change of the text: that takes less than making each one reactive. */
  function draw(token: BoxToken): JSX.Element {
    const { kind, mark } = token;
    const shown = textOf(text(), token).replace(/\r\n?/g, '\n');
    if (mark === undefined) return shown;
    return <span class={kind} data-part={typeof mark === 'number' ? 'query' : kind} textContent={shown} />;
  }
  const drawn = createMemo(() => tokens()?.map(draw));

  /** Within an effect: puts a class on the spans of the parts and parameters that `has` picks. */
  function classify(name: string, has: (mark: Mark) => boolean): void {
    const marks = tokens()?.map(({ mark }) => mark) ?? [];
    const spans = (drawn() ?? []).filter((_, index) => marks[index] !== undefined && has(marks[index])) as Element[];
    spans.forEach(({ classList }) => classList.add(name));
    onCleanup(() => spans.forEach(({ classList }) => classList.remove(name)));
  }
  createEffect(() => {
    const { marked } = props;
    classify('marked', (mark) => mark === marked);
  });
  createEffect(() => {
    const [trackers, link] = [new Map(props.parser.overview()?.trackers), props.parser.breakdown()];
    classify(
      'tracker',
      (mark) => typeof mark === 'number' && trackers.has(decodedKey(link!.url.input, link!.pairs[mark]!)),
    );
  });

  function markAtCaret(): void {
    if (document.activeElement !== box()) return;
    const at = box().selectionStart;
    props.onMark(tokens()?.find(({ start, end, mark }) => mark !== undefined && start <= at && at <= end)?.mark);
  }

  function markAtPointer({ clientX, clientY }: PointerEvent): void {
    const span = document.elementsFromPoint(clientX, clientY).find(({ parentNode }) => parentNode === layer);
    props.onMark(span && tokens()![drawn()!.indexOf(span)]?.mark);
  }

  const followScroll = (): void => layer?.scrollTo(0, box().scrollTop);
  createEffect((wasDrawn) => {
    // Asking for the scroll position lays the page out, so it is done only for a layer that is new.
    if (tokens() && wasDrawn === false) requestAnimationFrame(followScroll);
    return Boolean(tokens());
  });
  onMount(() => {
    box().addEventListener('scroll', followScroll);
    document.addEventListener('selectionchange', markAtCaret);
    onCleanup(() => document.removeEventListener('selectionchange', markAtCaret));
  });

  return (
    <div
      ref={root}
      class="url-box"
      onPointerMove={markAtPointer}
      onPointerLeave={() => {
        props.onMark();
        markAtCaret();
      }}
      onFocusOut={() => props.onMark()}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
    >
      <Field
        state={props.parser.state}
        name="url"
        label={t('input')}
        placeholder="https://"
        invalid={props.parser.refusal()?.input === 'url'}
        changeFor={props.parser.retyped}
        readPaste={textWithTargets}
        main
        singleLine
      >
        <Show when={tokens()}>
          <div ref={layer} class="colours" dir="ltr" aria-hidden="true">
            {drawn()}
          </div>
        </Show>
      </Field>
    </div>
  );
}
