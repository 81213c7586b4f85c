import { createMemo, mapArray, Show, type JSX } from 'solid-js';
import type messages from '../../../content/en/messages/link-table.json';
import { isParameter, isTag, type Column, type Query, type TableRow } from '../../core/table/index.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { FindingList } from '../../ui/FindingList.tsx';
import { useIsland, useText } from '../../ui/island.tsx';
import { cellText, LinkList, type ListColumn } from '../../ui/link-list/LinkList.tsx';
import type { RowWindow } from '../../ui/link-list/window.ts';
import { OpenIn } from '../../ui/OpenIn.tsx';
import { Value } from '../../ui/Value.tsx';
import { sortsDownFirst, type Arrangement } from './arrangement.ts';
import { placeText } from './place-text.tsx';
import { isPart, topicsOf } from './titles.ts';

const DRAWN_LENGTH = 240;
const WIDE_COLUMNS: Column[] = ['link', 'destination', 'clean', 'findings'];
const PROSE_COLUMNS: Column[] = ['place', 'count', 'label', 'findings', 'channel'];

interface RowsProps {
  rows: RowWindow<TableRow>;
  columns: Column[];
  titleOf(column: Column): string;
  query: Query;
  /** A sheet and cell need more room than a line's number. */
  hasLongPlaces: boolean;
  onChange(change: Arrangement): void;
  keepForReturn(): boolean;
}

/** The table, and below it all about the chosen row. */
export function Rows(props: RowsProps): JSX.Element {
  const t = useText<typeof messages>();
  const island = useIsland();
  const hasLongPlaces = createMemo(() => props.hasLongPlaces);

  function cell({ cells, findings }: TableRow, column: Column): JSX.Element {
    const text = cells[column];
    if (!text) return props.query.group === column ? <i class="detail">{t('empty')}</i> : undefined;
    if (column === 'count') return t.number(Number(text));
    if (column === 'place') return placeText(text);
    if (column !== 'findings') return cellText(text);
    const [gravest, ...others] = topicsOf(island.t, text);
    // A row is one line high. The others are listed below the table, for the chosen row.
    return (
      <span class="gravest">
        <span class={`badge ${findings[0]!.severity}`}>{gravest}</span>
        <Show when={others.length > 0}>
          <bdi class="badge" title={others.join(', ')} aria-hidden="true" dir="ltr">
            +{t.number(others.length)}
          </bdi>
          <span class="unseen">, {others.join(', ')}</span>
        </Show>
      </span>
    );
  }

  const groupName = (row: TableRow): JSX.Element =>
    props.query.group === 'findings' && row.cells.findings
      ? topicsOf(island.t, row.cells.findings).join(', ')
      : cell(row, props.query.group ?? 'link');

  function widthOf(id: Column): ListColumn<TableRow>['width'] {
    if (WIDE_COLUMNS.includes(id) || id === props.query.group) return 'wide';
    return id === 'count' || id === 'scheme' || (id === 'place' && !hasLongPlaces()) ? 'narrow' : 'medium';
  }

  const columns = createMemo(
    mapArray(
      () => props.columns,
      (id): ListColumn<TableRow> => ({
        id,
        get title() {
          return props.titleOf(id);
        },
        get width() {
          return widthOf(id);
        },
        isCode: !PROSE_COLUMNS.includes(id),
        part: isPart(id) ? id : id === 'domain' ? 'host' : isTag(id) || isParameter(id) ? 'query' : undefined,
        cell: (row) => cell(row, id),
      }),
    ),
  );

  function sortBy(column: Column): void {
    const { sort } = props.query;
    props.onChange({
      sort: { column, isDescending: sort?.column === column ? !sort.isDescending : sortsDownFirst(column) },
    });
  }

  function openGroup(column: Column, { cells }: TableRow): void {
    document.querySelector<HTMLElement>('.link-list table')!.focus();
    props.onChange({ group: undefined, sort: undefined, only: { column, value: cells[column] ?? '' } });
  }

  return (
    <LinkList
      label={t('summary.links')}
      columns={columns()}
      rows={props.rows}
      toneOf={({ severity }) => (props.query.group || severity === 'info' ? undefined : severity)}
      sort={props.query.sort}
      onSort={sortBy}
    >
      {(row) => (
        <Show
          when={!props.query.group}
          fallback={
            <p class="link-head">
              <span>{groupName(row())}</span>
              <button class="open-in" onClick={() => openGroup(props.query.group!, row())}>
                {t('group.open')}
              </button>
            </p>
          }
        >
          <p class="link-head">
            <span class="detail">
              {props.titleOf('place')} {placeText(row().cells.place!)}
            </span>
            <OpenIn tool="url-parser" values={{ url: row().address }} keepForReturn={props.keepForReturn} />
          </p>
          <p dir="ltr">
            <Value text={row().cells.link ?? ''} limit={DRAWN_LENGTH} />
            <CopyButton text={() => row().cells.link ?? ''} what={t('column.link')} />
          </p>
          <FindingList findings={row().findings} />
        </Show>
      )}
    </LinkList>
  );
}
