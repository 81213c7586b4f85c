import { createMemo, createSignal, For, Show } from 'solid-js';
import type files from '../../../content/en/messages/files.json';
import type own from '../../../content/en/messages/link-cleaner.json';
import type { Format } from '../../core/extract/index.ts';
import type { Filter } from '../../core/table/index.ts';
import { download } from '../../ui/download.ts';
import { ErrorBox } from '../../ui/ErrorBox.tsx';
import { defineIsland, useText, WithMessages, type IslandProps } from '../../ui/island.tsx';
import { LazyFailure } from '../../ui/LazyFailure.tsx';
import { LineRestChoice } from '../../ui/LineRestChoice.tsx';
import { createLinkSource } from '../../ui/link-source.tsx';
import { createOwnRules } from '../../ui/own-rules/OwnRules.tsx';
import { Output } from '../../ui/Output.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { createToolState } from '../../ui/tool-state.ts';
import { Tool } from '../../ui/Tool.tsx';
import { Toolbar } from '../../ui/Toolbar.tsx';
import { countOf, Filters } from './Filters.tsx';
import { INPUTS } from './inputs.ts';
import { Links } from './Links.tsx';
import { createCleaner, type Prepared, type Result } from './result.ts';
import { Vendors } from './Vendors.tsx';

const BYTE_ORDER_MARK = /^\ufeff/;
const TABLE_FILE = /\.[ct]sv$/;
const ENDINGS: Partial<Record<Format, string>> = {
  comma: 'csv',
  semicolon: 'csv',
  column: 'csv',
  tab: 'tsv',
  markdown: 'md',
  json: 'json',
  mail: 'eml',
  calendar: 'ics',
};

export default defineIsland((props: IslandProps & { example: Prepared }) => {
  const t = useText<typeof own & typeof files>();
  const state = createToolState(INPUTS);
  const { values } = state;
  const { file, value: source, charset, takeFile, keepForReturn, Fields, Onward } = createLinkSource(state);
  const ownRules = createOwnRules(() => messages());
  const task = createMemo(() => ({
    source: source(),
    format: values.format,
    rest: values.rest,
    charset: charset(),
    savedRules: ownRules.saved.text(),
  }));
  // eslint-disable-next-line solid/reactivity -- the example never changes
  const { result, refusal, busy, messages, lazyParts, job } = createCleaner(task, props.example);
  const [chosenFilter, setFilter] = createSignal<Filter>('all');
  const filter = (): Filter => (result() && countOf(result()!.totals, chosenFilter()) > 0 ? chosenFilter() : 'all');
  // The menus outlive the result while a choice in them is worked on, so that they keep the focus.
  const last = createMemo<Result | undefined>((before) => result() ?? before);

  // A rule that is saved from a row must not take that row away while the worker applies it.
  const shown = createMemo<{ result?: Result; source: unknown }>(
    (before) => ({
      result: result() ?? (before.source === source() && job.state() === 'running' ? before.result : undefined),
      source: source(),
    }),
    { source: undefined },
  );

  function save({ output, found, download: cleanedFile }: Result): void {
    const name = file()?.name ?? `links.${ENDINGS[values.format || found] ?? 'txt'}`;
    // Excel reads a table as UTF-8 only if it begins with the mark.
    const text = TABLE_FILE.test(name) ? `\ufeff${output.replace(BYTE_ORDER_MARK, '')}` : output;
    download(name.replace(/(\.\w+)?$/, '-clean$1'), cleanedFile ?? text, 'application/octet-stream');
  }

  function showLinks(chosen: Filter): void {
    setFilter(chosen);
    const list = document.querySelector('.link-list')!;
    list.closest('details')!.open = true;
    list.scrollIntoView({ block: 'nearest' });
  }

  const changed = ({ totals }: Result): string =>
    totals.links > 0 ? t('summary', { changed: totals.changed, count: totals.links }) : t('summary.none');
  const toneOf = ({ totals, isChecked }: Result): string =>
    totals.clean < totals.links ? 'warning' : isChecked && totals.changed > 0 ? 'good' : '';

  function status(): string | undefined {
    if (refusal() || !result()) return refusal() && t.refusal(refusal()!);
    const counts = (['kept', 'warned'] as const).filter((each) => result()!.totals[each] > 0);
    return [
      changed(result()!),
      ...counts.map((each) => `${t(`filter.${each}`)} ${t.number(result()!.totals[each])}`),
    ].join(', ');
  }

  return (
    <Tool state={state} busy={busy()} status={status()}>
      <Fields
        formats={INPUTS.format}
        found={last()?.found ?? 'text'}
        charset={refusal() ? undefined : last()?.charset}
        invalid={Boolean(refusal())}
      />
      <Toolbar state={state} onClear={() => takeFile()} share={{ disabled: Boolean(file()), isLater: busy() }}>
        <ownRules.Button />
      </Toolbar>
      <ownRules.Dialog />
      <ErrorBox refusal={refusal()} text="" />
      <For each={lazyParts}>{(part) => <LazyFailure of={part} />}</For>
      <Show when={source() !== '' && !refusal() && last()?.totals.openLines}>
        {(count) => <LineRestChoice count={count()} value={values.rest} onChoose={(rest) => state.set({ rest })} />}
      </Show>
      <Progress job={job} label={t('job.cleaning')} />
      <Show when={source() !== '' && shown().result}>
        {(current) => (
          <WithMessages messages={messages()}>
            <Show when={current().totals.links > 0}>
              <Filters
                totals={current().totals}
                isChecked={current().isChecked}
                filter={filter()}
                onChoose={showLinks}
              />
            </Show>
            <Output
              label={file()?.name ?? t('output')}
              text={file() ? current().output.replace(BYTE_ORDER_MARK, '') : current().output}
              status={<span class={`badge ${toneOf(current())}`}>{changed(current())}</span>}
              isStale={!result()}
              actions={
                <button class="icon-download" disabled={!result()} data-download onClick={() => save(current())}>
                  {t('download')}
                </button>
              }
            />
            <Show when={current().totals.links > 0}>
              <Links result={current()} filter={filter()} ownRules={ownRules} keepForReturn={keepForReturn} />
            </Show>
            <Vendors vendors={current().totals.vendors} />
            <Onward tool="link-table" instead={current().handOver} />
          </WithMessages>
        )}
      </Show>
    </Tool>
  );
});
