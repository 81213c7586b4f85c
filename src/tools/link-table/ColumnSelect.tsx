import { For, Show, type JSX } from 'solid-js';
import type messages from '../../../content/en/messages/link-table.json';
import { isParameter, isTag, type Column } from '../../core/table/index.ts';
import { useText } from '../../ui/island.tsx';

interface ColumnSelectProps {
  label: string;
  /** The name of the option for no column, if there is one. */
  none?: string;
  columns: Column[];
  /** Until a choice can have an effect, only the chosen option is drawn, so that the page starts sooner. */
  isLoaded: boolean;
  titleOf(column: Column): string;
  value?: Column;
  onChoose(column?: Column): void;
}

const LONGEST_TITLE = 40;

/** The tag `utm_source` and the parameter `utm_source=` look alike, so each kind stands under a heading. */
const KINDS = ['tags', 'parameters'] as const;
const kindOf = (column: Column): (typeof KINDS)[number] | undefined =>
  isTag(column) ? 'tags' : isParameter(column) ? 'parameters' : undefined;

export function ColumnSelect(props: ColumnSelectProps): JSX.Element {
  const t = useText<typeof messages>();
  const ofKind = (kind?: string): Column[] =>
    props.columns.filter((column) => kindOf(column) === kind && (props.isLoaded || column === props.value));
  // An option can hold no markup, so a character that could reorder a parameter's name is replaced.
  const option = (column: Column): JSX.Element => (
    <option value={column} selected={column === props.value} dir={kindOf(column) && 'ltr'}>
      {props
        .titleOf(column)
        .slice(0, LONGEST_TITLE)
        .replace(/\p{Bidi_C}/gu, '\ufffd')}
    </option>
  );
  return (
    <label class="option">
      {props.label}
      <select
        class="column-select"
        autocomplete="off"
        onInput={(event) => props.onChoose((event.currentTarget.value as Column) || undefined)}
      >
        <Show when={props.none}>
          <option value="" selected={!props.value}>
            {props.none}
          </option>
        </Show>
        <For each={ofKind()}>{option}</For>
        <For each={KINDS.filter((kind) => ofKind(kind).length > 0)}>
          {(kind) => (
            <optgroup label={t(`columns.${kind}`)}>
              <For each={ofKind(kind)}>{option}</For>
            </optgroup>
          )}
        </For>
      </select>
    </label>
  );
}
