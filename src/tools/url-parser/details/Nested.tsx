import { batch, createMemo, createSignal, Index, Show, type JSX } from 'solid-js';
import { editValue, indentXml, type ValueNode } from '../../../core/nested/index.ts';
import { applySplices, difference, toOriginal } from '../../../core/text/index.ts';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { useText } from '../../../ui/island.tsx';
import { createPages, Pager } from '../../../ui/Pager.tsx';
import { TextBox } from '../../../ui/TextBox.tsx';
import { Value } from '../../../ui/Value.tsx';
import type { Mark } from '../box-tokens.ts';
import type { Parser } from '../parser.ts';
import type { ReadingInspection } from '../answer/inspection.ts';
import { LayerLinks, Layers } from './Layers.tsx';
import { nestedRows, type NestedRow } from './nested-rows.ts';
import type { LazyText } from '../answer/text.ts';

const PAGE_SIZE = 15;
const DEEPEST_INDENT = 6;

/** The value that is being typed into. Its layers may be gone for a while, as when `a%20b` is retyped from `b` on. */
interface Typing {
  /** The link that its last keystroke gave. Any other ends it. */
  input: string;
  rows: NestedRow[];
  index: number;
  node: ValueNode;
  /** Differs from the node's while it cannot be written, such as half a number. */
  text: string;
  /** The value before the typing, which the link has meanwhile. */
  before: string;
}

/** What is inside a part or parameter, as an indented list that can be edited. */
export function Nested(props: { parser: Parser; inspection: ReadingInspection; of: Mark }): JSX.Element {
  const t = useText<LazyText>();
  const [lastTyping, setTyping] = createSignal<Typing>();
  const typing = () => (lastTyping()?.input === props.inspection.url.input ? lastTyping() : undefined);
  const current = createMemo(() => nestedRows(props.inspection.nodesOf(props.of)));
  const rows = createMemo(() => {
    const held = typing();
    if (!held) return current();
    const [now, before] = [current()[held.index], held.rows[held.index]!];
    const isStillThere =
      now?.showsText && now.node.editable && now.depth === before.depth && now.node.text === held.node.text;
    return isStillThere ? current() : held.rows;
  });
  const pages = createPages(rows, PAGE_SIZE);
  const textAt = (index: number, node: ValueNode): string => (typing()?.index === index ? typing()!.text : node.text);

  function type(index: number, shown: string, caret: number, isTyping: boolean): void {
    const { url } = props.inspection;
    const node = typing()?.index === index ? typing()!.node : rows()[index]!.node;
    const indented = indentXml(textAt(index, node));
    const change = toOriginal(indented, difference(indented.text, shown, caret));
    const text = applySplices(textAt(index, node), [change]);
    const before = typing()?.index === index ? typing()!.before : node.text;
    const edit = editValue(node, text, change.start + change.insert.length) ?? editValue(node, before)!;
    const input = applySplices(url.input, [edit.splice]);
    batch(() => {
      setTyping({ input, rows: rows(), index, node: edit.node, text, before });
      props.parser.edit(url, [edit.splice], isTyping ? `nested ${props.of} ${index}` : undefined);
    });
  }

  function Row(row: NestedRow & { index: number }): JSX.Element {
    const label = (): string => row.node.label || t(`place.${row.node.place}`);
    const shown = (): string => indentXml(textAt(row.index, row.node)).text;
    const isInvalid = (): boolean => typing()?.index === row.index && typing()!.text !== typing()!.node.text;
    const meaning = () =>
      row.node.place === 'query' &&
      !row.depth &&
      props.of === 'fragment' &&
      props.inspection.purpose.explain(row.node.label);
    return (
      <li class={`depth-${Math.min(row.depth, DEEPEST_INDENT)}`} aria-level={row.depth + 1}>
        <span class="nested-label">
          <Show when={row.node.label} fallback={label()}>
            <Value text={row.node.label} limit={80} />
          </Show>
        </span>
        <div class="param-value cell">
          <Show when={row.showsText}>
            <Show when={row.node.editable} fallback={<Value text={shown()} limit={row.node.layer ? 200 : 2000} />}>
              <TextBox
                label={t('params.value-of', { key: label() })}
                singleLine
                invalid={isInvalid()}
                value={shown()}
                onText={(...change) => type(row.index, ...change)}
              />
            </Show>
          </Show>
          <p class="remarks">
            <Show when={meaning()}>{(key) => <span>{t(key())}</span>}</Show>
            {isInvalid() && (
              <span class="waiting" role="alert">
                {t('nested.not-a-number')}
              </span>
            )}
            <Layers node={row.node} />
            <LayerLinks parser={props.parser} nodes={[row.node]} />
          </p>
        </div>
        <CopyButton text={() => row.node.text} what={label()} />
      </li>
    );
  }

  return (
    <Show when={rows().length > 0}>
      {/* Switching to another window leaves the box the active one. */}
      <ul class="nested" onFocusOut={({ target }) => target === document.activeElement || setTyping()}>
        <Index each={pages.items()}>
          {(row, index) => (
            <Row node={row().node} depth={row().depth} showsText={row().showsText} index={pages.offset() + index} />
          )}
        </Index>
      </ul>
      <Pager pages={pages} />
    </Show>
  );
}
