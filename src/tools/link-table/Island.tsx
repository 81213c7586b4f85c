import { batch, createComputed, createEffect, createMemo, createSignal, on, Show } from 'solid-js';
import type messages from '../../../content/en/messages/link-table.json';
import type { ChosenSpelling } from '../../core/table/index.ts';
import { createTranslator } from '../../i18n/format.ts';
import { ErrorBox } from '../../ui/ErrorBox.tsx';
import { defineIsland, useText, WithMessages, type IslandProps } from '../../ui/island.tsx';
import { LazyFailure } from '../../ui/LazyFailure.tsx';
import { LineRestChoice } from '../../ui/LineRestChoice.tsx';
import { createRowWindow } from '../../ui/link-list/window.ts';
import { createLinkSource } from '../../ui/link-source.tsx';
import { createOwnRules } from '../../ui/own-rules/OwnRules.tsx';
import { Progress } from '../../ui/Progress.tsx';
import { createToolState } from '../../ui/tool-state.ts';
import { Tool } from '../../ui/Tool.tsx';
import { Toolbar } from '../../ui/Toolbar.tsx';
import { visible } from '../../ui/visible.tsx';
import { NO_FILTER, queryOf, type Arrangement } from './arrangement.ts';
import { INPUTS } from './inputs.ts';
import { Result } from './Result.tsx';
import type { Reading } from './reading.ts';
import { createTable, rowsFrom, type Prepared } from './table.ts';

/** What comes back with the Back button. */
interface Kept {
  arrangement: Arrangement;
  spellings?: ChosenSpelling[];
  row: number;
}

export default defineIsland((props: IslandProps & { example: Prepared }) => {
  const t = useText<typeof messages>();
  const state = createToolState(INPUTS);
  const { values } = state;
  const [arrangement, setArrangement] = createSignal<Arrangement>({});
  const [spellings, setSpellings] = createSignal<ChosenSpelling[]>();
  const [isReturning, setReturning] = createSignal(false);
  let arrangedFor: unknown;

  const source = createLinkSource(state, {
    get: (): Kept => ({ arrangement: arrangement(), spellings: spellings(), row: rows.chosen() }),
    restore(kept: Kept) {
      arrangedFor = source.file() ?? values.text;
      setArrangement(kept.arrangement);
      setSpellings(kept.spellings);
      rows.choose(kept.row);
      setReturning(true);
    },
  });
  const ownRules = createOwnRules(() => lazyMessages());
  const task = createMemo(() => ({
    source: source.value(),
    format: values.format,
    rest: values.rest,
    charset: source.charset(),
    savedRules: ownRules.saved.text(),
    spellings: spellings(),
  }));
  // eslint-disable-next-line solid/reactivity -- the example never changes
  const table = createTable(task, props.example);
  const lazyMessages = () => table.engine.value()?.[1];
  const query = createMemo(() => queryOf(values.view, arrangement()));
  // The menus outlive the result while a choice in them is worked on, so that they keep the focus.
  const last = createMemo<Reading | undefined>((before) => table.shown()?.reading ?? before);

  // A filter or sort by finding gives other rows once all links have been looked at.
  const load = createMemo(on([table.shown, query, table.progress], ([shown, current]) => rowsFrom(shown, current)));
  const rows = createRowWindow(load);

  function rearrange(change: Arrangement): void {
    batch(() => {
      setArrangement({ ...arrangement(), ...change });
      rows.choose(0);
    });
  }

  // Filters, groups and spellings that were chosen for some links must not hide or change others.
  createComputed(
    on(
      source.value,
      (current) => {
        if (current === arrangedFor) return;
        arrangedFor = undefined;
        setSpellings();
        rearrange(NO_FILTER);
      },
      { defer: true },
    ),
  );

  createEffect(() => {
    if (!isReturning() || table.busy()) return;
    setReturning(false);
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>('.link-list table')?.focus({ preventScroll: true });
  });

  function status(): string | undefined {
    const [reading, overview] = [table.shown()?.reading, table.progress()?.overview];
    if (table.refusal()) return createTranslator(props.locale, props.messages, lazyMessages).refusal(table.refusal()!);
    return (
      reading && overview && t('status', { links: reading.links, problems: overview.problems, rows: rows.page().total })
    );
  }

  return (
    <Tool
      state={state}
      busy={table.busy() || (rows.isLoading() && table.reading().state() !== 'cancelled')}
      status={status()}
    >
      <source.Fields
        formats={INPUTS.format}
        found={source.file() && !table.refusal() ? last()?.found : (last()?.found ?? 'text')}
        charset={table.refusal() ? undefined : last()?.charset}
        invalid={Boolean(table.refusal())}
        takesPaste
      />
      <Show when={source.file()}>
        {(file) => (
          <p class="open-file">
            <span class="detail">{t('file')}</span> <bdi>{visible(file().name)}</bdi>
          </p>
        )}
      </Show>
      <Toolbar
        state={state}
        onClear={() => source.takeFile()}
        share={{ disabled: Boolean(source.file()), isLater: table.busy() }}
      >
        <ownRules.Button />
      </Toolbar>
      <ownRules.Dialog />
      <LazyFailure of={table.engine} />
      <Show when={table.shown()?.reading.openLines}>
        {(count) => <LineRestChoice count={count()} value={values.rest} onChoose={(rest) => state.set({ rest })} />}
      </Show>
      <Progress job={table.reading()} label={t('job.reading')} />
      <WithMessages messages={lazyMessages()}>
        <ErrorBox refusal={table.refusal()} text="" />
        <Show when={source.value() !== '' && table.shown()}>
          {(shown) => (
            <Result
              shown={shown()}
              progress={table.progress() ?? shown().reading.progress}
              checking={table.checking}
              isCurrent={!table.busy()}
              rows={rows}
              query={query()}
              view={values.view}
              onView={(view) => batch(() => [state.set({ view }), rearrange({ sort: undefined })])}
              arrangement={arrangement()}
              onChange={rearrange}
              spellings={spellings() ?? []}
              onSpellings={(chosen) =>
                batch(() => [setSpellings(chosen), rearrange({ finding: undefined, only: undefined })])
              }
              Audit={table.engine.value()?.[0].Audit}
              keepForReturn={source.keepForReturn}
            />
          )}
        </Show>
      </WithMessages>
      <source.Onward tool="link-cleaner" instead={table.shown()?.reading.handOver} />
    </Tool>
  );
});
