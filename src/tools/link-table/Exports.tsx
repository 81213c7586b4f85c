import { createEffect, createSignal, on, type JSX } from 'solid-js';
import type messages from '../../../content/en/messages/link-table.json';
import { LINK_CONTENTS, type Column, type LinkForm, type Query } from '../../core/table/index.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { download } from '../../ui/download.ts';
import { useIsland, useText } from '../../ui/island.tsx';
import { Select, Switch } from '../../ui/Options.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { createSteps } from '../../ui/steps.ts';
import { ColumnSelect } from './ColumnSelect.tsx';
import type { ExportRequest } from './export.ts';
import type { Ask } from './table.ts';

const TYPES = { csv: 'text/csv', xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' };

interface ExportsProps {
  /** Missing until all links have been looked at. */
  ask?: Ask;
  isLoaded: boolean;
  query: Query;
  columns: Column[];
  titleOf(column: Column): string;
  /** The codes of the findings that the links have. */
  codes: string[];
  isDefanged?: boolean;
}

/** Takes what is shown out of the page: all its columns as a file, or one to the clipboard. */
export function Exports(props: ExportsProps): JSX.Element {
  const t = useText<typeof messages>();
  const island = useIsland();
  const steps = createSteps();
  const [content, setContent] = createSignal<LinkForm['content']>('found');
  const [defangs, setDefangs] = createSignal<boolean>();
  const form = (): LinkForm => ({ content: content(), isDefanged: defangs() ?? Boolean(props.isDefanged) });
  const [chosen, setChosen] = createSignal<Column | undefined>('link');
  const copied = (): Column => props.columns.find((column) => column === chosen()) ?? props.columns.at(-1)!;

  function write(kind: ExportRequest['kind'], columns: Column[], use: (file: Blob) => void): void {
    const { ask, query } = props;
    const topics = Object.fromEntries(props.codes.map((code) => [code, island.t(`topic.${code}`)]));
    const request = {
      kind,
      query,
      columns,
      topics,
      emptyGroup: t('empty'),
      form: form(),
      titles: columns.map(props.titleOf),
    };
    steps.run(async (goesOn) => {
      await ask!('startExport', request);
      const pieces: Blob[] = [];
      for (let share = 0; share < 1;) {
        const step = await ask!('exportMore');
        if (!goesOn((share = step.share))) return;
        pieces.push(step.piece);
      }
      use(new Blob(pieces));
    });
  }

  const save = (kind: 'csv' | 'xlsx'): void =>
    write(kind, props.columns, (file) => download(`links.${kind}`, file, TYPES[kind]));

  function columnText(): Promise<string> {
    const { promise, resolve } = Promise.withResolvers<string>();
    write('lines', [copied()], (file) => resolve(file.text()));
    return promise;
  }

  createEffect(
    on(
      () => props.ask,
      () => steps.stop(),
    ),
  );

  return (
    <>
      <div class="options exports">
        <Select
          label={t('form')}
          options={LINK_CONTENTS}
          labelOf={(each: LinkForm['content']) => t(`form.${each}`)}
          value={content()}
          onChoose={setContent}
        />
        <Switch
          label={t('form.defanged')}
          value={form().isDefanged ? '1' : ''}
          onChoose={(value) => setDefangs(value === '1')}
        />
        <div class="actions">
          <ColumnSelect
            label={t('column')}
            isLoaded={props.isLoaded}
            columns={props.columns}
            titleOf={props.titleOf}
            value={copied()}
            onChoose={setChosen}
          />
          <CopyButton label={t('copy')} text={columnText} disabled={!props.ask} />
        </div>
        <div class="actions">
          <button class="icon-download" disabled={!props.ask} onClick={() => save('xlsx')}>
            {t('download.xlsx')}
          </button>
          <button class="icon-download primary" disabled={!props.ask} data-download onClick={() => save('csv')}>
            {t('download.csv')}
          </button>
        </div>
      </div>
      <Progress job={steps} label={t('job.writing')} />
    </>
  );
}
