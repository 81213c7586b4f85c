import { For, Show, type JSX } from 'solid-js';
import type messages from '../../../content/en/messages/link-table.json';
import type { Column } from '../../core/table/index.ts';
import { useIsland, useText } from '../../ui/island.tsx';
import { cellText } from '../../ui/link-list/LinkList.tsx';
import { Choice, Select } from '../../ui/Options.tsx';
import type { Arrangement } from './arrangement.ts';
import { ColumnSelect } from './ColumnSelect.tsx';
import { INPUTS, type Settings } from './inputs.ts';
import { placeText } from './place-text.tsx';
import { topicsOf } from './titles.ts';

const FOLDS = ['', 'link', 'clean'] as const;

interface ControlsProps {
  view: Settings['view'];
  onView(view: Settings['view']): void;
  arrangement: Arrangement;
  onChange(change: Arrangement): void;
  /** False until rows can be arranged. */
  isLoaded: boolean;
  /** All that there are, and those that are shown. */
  columns: Column[];
  shown: Column[];
  titleOf(column: Column): string;
  /** The name of the finding that the rows are filtered by. */
  finding?: string;
}

/** What chooses the rows and columns, and a button to take back each choice that has no control of its own. */
export function Controls(props: ControlsProps): JSX.Element {
  const t = useText<typeof messages>();
  const island = useIsland();
  let finder!: HTMLInputElement;

  function nameOf({ column, value }: NonNullable<Arrangement['only']>): JSX.Element {
    if (!value) return t('empty');
    if (column === 'place') return placeText(value);
    return cellText(column === 'findings' ? topicsOf(island.t, value).join(', ') : value);
  }

  function Chip(chip: { text: string; value?: JSX.Element; takeBack: Arrangement }): JSX.Element {
    function remove(): void {
      finder.focus({ preventScroll: true });
      props.onChange(chip.takeBack);
    }
    return (
      <button class="count minor icon-remove" onClick={remove}>
        <span class="unseen">{t('remove')}</span>
        <bdi>
          {cellText(chip.text)}
          {chip.value}
        </bdi>
      </button>
    );
  }

  return (
    <>
      <div class="options finder">
        <Choice
          label={t('view')}
          options={INPUTS.view}
          labelOf={(view) => t(`view.${view}`)}
          value={props.view}
          onChoose={props.onView}
        />
        <input
          ref={finder}
          type="search"
          autocomplete="off"
          spellcheck="false"
          aria-label={t('find')}
          placeholder={t('find')}
          value={props.arrangement.find ?? ''}
          onInput={(event) => props.onChange({ find: event.currentTarget.value })}
        />
      </div>
      <div class="options arranging">
        <ColumnSelect
          label={t('group')}
          isLoaded={props.isLoaded}
          none={t('group.none')}
          columns={props.columns.filter((column) => column !== 'place')}
          titleOf={props.titleOf}
          value={props.arrangement.group}
          onChoose={(group) => props.onChange({ group, sort: undefined })}
        />
        <Select
          label={t('fold')}
          options={FOLDS}
          labelOf={(fold) => t(`fold.${fold || 'none'}`)}
          value={props.arrangement.fold ?? ''}
          onChoose={(fold) => props.onChange({ fold: fold || undefined })}
        />
        <ColumnSelect
          label={t('add')}
          isLoaded={props.isLoaded}
          none="…"
          columns={props.columns.filter(
            (column) => !props.shown.includes(column) || column === props.arrangement.added?.at(-1),
          )}
          titleOf={props.titleOf}
          value={props.arrangement.added?.at(-1)}
          onChoose={(column) => column && props.onChange({ added: [...(props.arrangement.added ?? []), column] })}
        />
      </div>
      <div class="counts chips">
        <Show when={props.finding}>{(name) => <Chip text={name()} takeBack={{ finding: undefined }} />}</Show>
        <Show when={props.arrangement.only}>
          {(only) => (
            <Chip text={`${props.titleOf(only().column)}: `} value={nameOf(only())} takeBack={{ only: undefined }} />
          )}
        </Show>
        <For each={props.arrangement.added}>
          {(column) => (
            <Chip
              text={props.titleOf(column)}
              takeBack={{ added: props.arrangement.added?.filter((each) => each !== column) }}
            />
          )}
        </For>
      </div>
    </>
  );
}
