import { batch, createMemo, Show, type JSX } from 'solid-js';
import type messages from '../../../content/en/messages/link-table.json';
import {
  COLUMNS,
  type ChosenSpelling,
  type Column,
  type Query,
  type TableProgress,
  type TableRow,
} from '../../core/table/index.ts';
import { FindingList } from '../../ui/FindingList.tsx';
import { useIsland, useText } from '../../ui/island.tsx';
import type { JobState } from '../../ui/job.ts';
import type { RowWindow } from '../../ui/link-list/window.ts';
import { columnsOf, NO_FILTER, type Arrangement } from './arrangement.ts';
import type { Audit } from './Audit.tsx';
import { Controls } from './Controls.tsx';
import { Exports } from './Exports.tsx';
import type { Settings } from './inputs.ts';
import { Rows } from './Rows.tsx';
import { Summary } from './Summary.tsx';
import type { Shown } from './table.ts';
import { titleOf } from './titles.ts';

interface ResultProps {
  shown: Shown;
  progress: TableProgress;
  checking: JobState;
  /** False while a newer table is on its way. */
  isCurrent: boolean;
  rows: RowWindow<TableRow>;
  query: Query;
  view: Settings['view'];
  onView(view: Settings['view']): void;
  arrangement: Arrangement;
  onChange(change: Arrangement): void;
  spellings: ChosenSpelling[];
  onSpellings(spellings: ChosenSpelling[]): void;
  /** There once it has been loaded. */
  Audit?: typeof Audit;
  keepForReturn(): boolean;
}

export function Result(props: ResultProps): JSX.Element {
  const t = useText<typeof messages>();
  const island = useIsland();
  const reading = createMemo(() => props.shown.reading);
  const overview = createMemo(() => props.progress.overview);
  const isLoaded = createMemo(() => props.Audit !== undefined);
  const title = (column: Column): string => titleOf(island.t, column, reading().placeKind);
  const columns = createMemo(() =>
    columnsOf(props.view, props.arrangement, { hasLabels: reading().hasLabels, parameters: props.progress.parameters }),
  );
  // The audit stays while the links are looked at again with a spelling that was chosen in it.
  const audit = createMemo<NonNullable<TableProgress['overview']>['audit']>((before) =>
    overview() ? overview()!.audit : before,
  );

  function findingName(): string | undefined {
    const { finding } = props.arrangement;
    const code = typeof finding === 'number' ? audit()?.notes[finding]?.code : finding;
    return code && isLoaded() ? island.t(`topic.${code}`) : undefined;
  }

  function showRows(arrangement: Arrangement): void {
    props.onChange({ ...NO_FILTER, sort: undefined, ...arrangement });
    const list = document.querySelector('.link-list')!;
    list.querySelector('table')!.focus({ preventScroll: true });
    list.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <Summary
        links={props.shown.ask || overview() ? reading().links : undefined}
        overview={overview()}
        checking={props.checking}
        arrangement={props.arrangement}
        onSite={(value) => props.onChange({ only: value === undefined ? undefined : { column: 'site', value } })}
        onFinding={(finding) =>
          batch(() => {
            if (finding) props.onView(finding.isAudited ? 'campaigns' : 'risks');
            props.onChange({ finding: finding?.code });
          })
        }
      />
      <FindingList findings={reading().unread ?? []} />
      <Show when={reading().found === 'log'}>
        <p class="detail">{t(reading().format === 'log' ? 'log.requests' : 'log.referrers')}</p>
      </Show>
      <Show when={reading().links === 0 && !reading().unread?.length && overview()}>
        <p class="notice info">{t(reading().placeKind === 'code' ? 'none.code' : 'none')}</p>
      </Show>
      <Show when={reading().links > 0}>
        <Controls
          isLoaded={isLoaded()}
          view={props.view}
          onView={props.onView}
          arrangement={props.arrangement}
          onChange={props.onChange}
          columns={[...COLUMNS, ...props.progress.parameters]}
          shown={columns()}
          titleOf={title}
          finding={findingName()}
        />
        <Rows
          rows={props.rows}
          columns={columns()}
          titleOf={title}
          query={props.query}
          hasLongPlaces={reading().placeKind === 'cell'}
          onChange={props.onChange}
          keepForReturn={props.keepForReturn}
        />
        <p class="detail" data-rows>
          {t('rows', { rows: props.rows.page().total })}
        </p>
        <Exports
          isLoaded={isLoaded()}
          isDefanged={props.shown.reading.isDefanged}
          ask={props.isCurrent && overview() ? props.shown.ask : undefined}
          query={props.query}
          columns={columns()}
          titleOf={title}
          codes={overview()?.findings.map(({ code }) => code) ?? []}
        />
        <Show when={props.view === 'campaigns' && audit() && props.Audit} keyed>
          {(Loaded) => (
            <Loaded
              audit={audit()!}
              spellings={props.spellings}
              corrected={props.isCurrent ? reading().corrected : undefined}
              isReadOnly={reading().placeKind !== 'line' || reading().format === 'log'}
              onSpellings={props.onSpellings}
              onShow={showRows}
            />
          )}
        </Show>
      </Show>
    </>
  );
}
