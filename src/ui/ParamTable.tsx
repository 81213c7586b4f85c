import { createMemo, createSignal, Index, Show, type JSX } from 'solid-js';
import type params from '../../content/en/messages/params.json';
import { applySplices, textOf, type Splice } from '../core/text/index.ts';
import {
  appendPair,
  decodedKey,
  decodedValue,
  removePairs,
  repeatedKeys,
  swapPairs,
  type Pair,
  type ParsedUrl,
} from '../core/url/index.ts';
import { useText } from './island.tsx';
import { createPages, Pager } from './Pager.tsx';
import { ParamRow, type RowEditor, type RowSlots } from './ParamRow.tsx';

interface ParamTableProps {
  url: ParsedUrl;
  pairs: Pair[];
  plus: boolean;
  /** Without it the table is read-only. Edits with the same `step` are undone together. */
  onEdit?(splices: Splice[], step?: string): void;
  /** The row that is pointed at elsewhere. */
  marked?: number;
  slots?: RowSlots;
  /** While something more urgent is drawn, no row is added below the first screen. */
  areRowsHeld?: boolean;
}

const FIRST_SCREEN_ROWS = 5;

/** A row that was added is in the URL only once something is typed into it. */
const BLANK = { text: '=', pair: { start: 0, keyEnd: 0, end: 1 } };

/** Every pair of a query in order, decoded. */
export function ParamTable(props: ParamTableProps): JSX.Element {
  const t = useText<typeof params>();
  const [filter, setFilter] = createSignal('');
  const keys = createMemo(() => props.pairs.map((pair) => decodedKey(props.url.input, pair, props.plus)));
  const repeated = createMemo(() => repeatedKeys(keys()));
  const [opened, setOpened] = createSignal<number>();
  // Tied to the pairs that it was added to, so that any change to them ends it.
  const [addedTo, setAddedTo] = createSignal<Pair[]>();
  let root!: HTMLDivElement;

  // The row being typed into stays listed even when it stops matching.
  let typingIn: number | undefined;
  const indexes = createMemo(() => {
    const wanted = filter().toLowerCase();
    const matches = (index: number): boolean =>
      index === typingIn ||
      `${keys()[index]}=${decodedValue(props.url.input, props.pairs[index]!, props.plus)}`
        .toLowerCase()
        .includes(wanted);
    const all = keys().map((_, index) => index);
    return wanted ? all.filter(matches) : addedTo() === props.pairs ? [...all, all.length] : all;
  });
  const pages = createPages(indexes);
  const rows = createMemo(() =>
    pages.items().map((index) => ({
      index,
      ...(props.pairs[index] ? { pair: props.pairs[index], text: props.url.input } : BLANK),
    })),
  );
  const drawnCount = createMemo(
    (before: number) => (props.areRowsHeld ? Math.max(before, FIRST_SCREEN_ROWS) : rows().length),
    0,
  );

  function focus(index: number, selector: string): void {
    pages.show(indexes().indexOf(index));
    const target = root.querySelector<HTMLElement>(`[data-param="${index}"] ${selector}`);
    (target ?? root.querySelector<HTMLElement>('.icon-add'))?.focus();
  }

  function remove(index: number, step?: string): void {
    if (index === props.pairs.length) setAddedTo();
    else
      props.onEdit!(
        removePairs(props.url.spans.query!, props.pairs, (_, each) => each === index),
        step,
      );
    setOpened();
  }

  let lastStep: string | undefined;
  const editor: RowEditor = {
    type(index, splice, cell) {
      typingIn = index;
      lastStep = cell && `${cell} ${index}`;
      const isNew = index === props.pairs.length;
      props.onEdit!([isNew ? appendPair(props.url, applySplices(BLANK.text, [splice])) : splice], lastStep);
    },
    leave(index) {
      const pair = props.pairs[index];
      if (index === typingIn && pair && textOf(props.url.input, pair) === BLANK.text) {
        typingIn = undefined;
        remove(index, lastStep);
      }
    },
    remove(index) {
      typingIn = undefined;
      remove(index);
      focus(Math.min(index, props.pairs.length - 1), '[data-remove]');
    },
    move(index, by) {
      const [first, second] = [index, index + by].sort((a, b) => a - b).map((each) => props.pairs[each]);
      if (!first || !second) return;
      typingIn = index + by;
      props.onEdit!(swapPairs(props.url.input, first, second));
      setOpened(index + by);
      focus(index + by, by < 0 ? '.icon-up' : '.icon-down');
    },
  };

  function add(): void {
    setFilter('');
    setAddedTo(props.pairs);
    focus(props.pairs.length, '[data-key]');
  }

  return (
    <div ref={root} class="params">
      <Show when={props.pairs.length > pages.size() || filter()}>
        <label class="option">
          {t('params.filter')}
          <input
            type="search"
            autocomplete="off"
            spellcheck={false}
            value={filter()}
            onInput={(event) => {
              typingIn = undefined;
              setFilter(event.currentTarget.value);
              pages.show(0);
            }}
          />
        </label>
      </Show>
      <Show when={rows().length > 0}>
        <div role="table" aria-label={t('params.title')}>
          <div role="row" class="unseen">
            <span role="columnheader">{t('params.key')}</span>
            <span role="columnheader">{t('params.value')}</span>
            <span role="columnheader">{t('params.actions')}</span>
            <span role="columnheader">{t('params.details')}</span>
          </div>
          <Index each={rows().slice(0, drawnCount())}>
            {(row) => (
              <ParamRow
                index={row().index}
                pair={row().pair}
                text={row().text}
                plus={props.plus}
                repeated={repeated().has(keys()[row().index]!)}
                isMarked={props.marked === row().index}
                isOpen={opened() === row().index}
                onToggle={() => setOpened(opened() === row().index ? undefined : row().index)}
                slots={props.slots ?? {}}
                editor={props.onEdit && editor}
              />
            )}
          </Index>
        </div>
      </Show>
      <Pager pages={pages} />
      <Show when={props.onEdit}>
        <button class="link icon-add" onClick={add}>
          {t('params.add')}
        </button>
      </Show>
    </div>
  );
}
