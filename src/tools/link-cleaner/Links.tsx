import { createEffect, createMemo, createSignal, For, Index, on, Show, type JSX } from 'solid-js';
import type clean from '../../../content/en/messages/clean.json';
import type files from '../../../content/en/messages/files.json';
import type messages from '../../../content/en/messages/link-cleaner.json';
import type { Filter, LinkRow } from '../../core/table/index.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { FindingList } from '../../ui/FindingList.tsx';
import { useText } from '../../ui/island.tsx';
import { cellText, LinkList, type ListColumn } from '../../ui/link-list/LinkList.tsx';
import { createRowWindow, type LoadRows } from '../../ui/link-list/window.ts';
import { OpenIn } from '../../ui/OpenIn.tsx';
import { Section } from '../../ui/Section.tsx';
import { Value } from '../../ui/Value.tsx';
import type { OwnRules } from '../../ui/own-rules/OwnRules.tsx';
import { visible } from '../../ui/visible.tsx';
import { countOf } from './Filters.tsx';
import { ReportButton } from './ReportButton.tsx';
import type { Result } from './result.ts';

const LISTED_PARAMETERS = 30;
const DRAWN_LENGTH = 240;

const isDangerous = ({ warnings }: LinkRow): boolean => warnings.some(({ severity }) => severity === 'danger');

/** Green only for a link with nothing left to say about it. */
function toneOf(row: LinkRow): string {
  const { status, warnings, isKept } = row;
  if (status === 'invalid' || isDangerous(row)) return 'danger';
  if (isKept || warnings.length > 0) return 'warning';
  return status === 'cleaned' ? 'good' : status === 'signed' ? 'info' : '';
}

function statusOf(row: LinkRow): keyof typeof messages {
  const { status, warnings, isKept } = row;
  if (isDangerous(row)) return 'status.dangerous';
  if (status !== 'cleaned' && status !== 'unchanged') return `status.${status}`;
  return isKept ? 'status.kept' : warnings.length > 0 ? 'status.warned' : `status.${status}`;
}

interface Shared {
  ownRules: OwnRules;
  keepForReturn(): boolean;
}

function Link(props: Shared & { row: LinkRow }): JSX.Element {
  const t = useText<typeof messages & typeof clean>();
  const parameters = createMemo(() => [
    ...props.row.kept.map(({ key, kind }) => ({
      key,
      fate: 'kept',
      // A name is of the kind `own` only when a rule would remove it.
      label: kind === 'own' ? t('row.kept-despite-rule') : t('row.kept', { kind: t(`kind.${kind}`) }),
    })),
    ...props.row.removed.map(({ key, kind }) => ({ key, fate: 'removed', label: t(`kind.${kind}`) })),
    ...props.row.others.map((key) => ({ key, fate: 'other', label: '' })),
  ]);
  const [ruleFor, setRuleFor] = createSignal<{ key: string; host?: string }>();
  const chosen = () => (ruleFor()?.host === props.row.host ? ruleFor()?.key : undefined);

  return (
    <>
      <p class="link-head">
        <span class="detail">{t('row.line', { line: props.row.line })}</span>
        <OpenIn
          tool="url-parser"
          values={{ url: props.row.text }}
          label={t('row.inspect')}
          keepForReturn={props.keepForReturn}
        />
      </p>
      <p dir="ltr">
        <Value text={props.row.address || props.row.text} limit={DRAWN_LENGTH} />
        <CopyButton text={() => props.row.address || props.row.text} what={t('row.link', { line: props.row.line })} />
      </p>
      <ul class="link-changes detail">
        <For each={props.row.wrappers}>{(vendor) => <li>{t('row.unwrapped', { vendor })}</li>}</For>
        <Index each={parameters().slice(0, LISTED_PARAMETERS)}>
          {(parameter) => (
            <li>
              <button
                class={`key ${parameter().fate}`}
                aria-label={t('own-rules.for', { name: parameter().key })}
                aria-expanded={chosen() === parameter().key}
                onClick={() =>
                  setRuleFor(chosen() === parameter().key ? undefined : { key: parameter().key, host: props.row.host })
                }
              >
                <code>{visible(parameter().key.slice(0, DRAWN_LENGTH))}</code>
              </button>{' '}
              <span class="unseen">{parameter().fate === 'removed' && t('row.removed')}</span> {parameter().label}
            </li>
          )}
        </Index>
        <Show when={parameters().length > LISTED_PARAMETERS}>
          <li>{t('row.more', { count: parameters().length - LISTED_PARAMETERS })}</li>
        </Show>
      </ul>
      <Show when={chosen()}>{(key) => <props.ownRules.Choices name={key()} site={props.row.host} />}</Show>
      <Show when={props.row.error === 'unclear-end'}>
        <p class="detail">{t('row.unclear-end')}</p>
      </Show>
      <FindingList findings={[...props.row.warnings, ...props.row.notes]} />
    </>
  );
}

export function Links(props: Shared & { result: Result; filter: Filter }): JSX.Element {
  const t = useText<typeof messages & typeof files>();
  const load = createMemo((): LoadRows<LinkRow> => {
    const { result, filter } = props;
    const pageOf = (rows: LinkRow[]) => ({ total: countOf(result.totals, filter), rows });
    return (from, count) => {
      const rows = result.rows(filter, from, count);
      return Array.isArray(rows) ? pageOf(rows) : rows.then(pageOf);
    };
  });
  const rows = createRowWindow(load);
  const tone = (row: LinkRow): string => (props.result.isChecked ? toneOf(row) : '');
  const columns: ListColumn<LinkRow>[] = [
    { id: 'place', title: t('column.line'), width: 'narrow', cell: ({ line }) => t.number(line) },
    {
      id: 'status',
      title: t('column.status'),
      width: 'medium',
      cell: (row) => <span class={`badge ${tone(row)}`}>{t(statusOf(row))}</span>,
    },
    {
      id: 'clean',
      title: t('column.clean'),
      width: 'wide',
      isCode: true,
      cell: (row) => cellText(row.address || row.text),
    },
    {
      id: 'removed',
      title: t('column.removed'),
      width: 'medium',
      isCode: true,
      cell: ({ wrappers, removed }) => cellText([...wrappers, ...removed.map(({ key }) => key)].join(', ')),
    },
  ];

  createEffect(
    on(
      () => props.filter,
      () => rows.choose(0),
      { defer: true },
    ),
  );

  return (
    <Section name="links" title={t('links')} detail={t.number(rows.page().total)}>
      <LinkList label={t('links')} columns={columns} rows={rows} toneOf={tone}>
        {(row) => <Link row={row()} ownRules={props.ownRules} keepForReturn={props.keepForReturn} />}
      </LinkList>
      <ReportButton result={props.result} />
    </Section>
  );
}
