import { createMemo, Show, type JSX } from 'solid-js';
import { plusIsSpace } from '../../core/url/index.ts';
import { useText } from '../../ui/island.tsx';
import type { RowSlots } from '../../ui/ParamRow.tsx';
import { ParamTable } from '../../ui/ParamTable.tsx';
import { Section } from '../../ui/Section.tsx';
import type { MarkProps } from './box-tokens.ts';
import type { Breakdown } from './breakdown.ts';
import { detailViews, expertViews, rowViews } from './lazy-views.tsx';
import { Marking } from './Marking.tsx';
import type { Parser } from './parser.ts';
import type { ParserText } from './text.ts';

/** The query's table, with what is known about each parameter beside it and its layers below. */
export function Parameters(props: MarkProps & { parser: Parser; breakdown: Breakdown }): JSX.Element {
  const t = useText<ParserText>();
  const vendors = createMemo(() => new Map(props.parser.overview()?.trackers));
  const meanings = createMemo(() => new Map(props.parser.overview()?.meanings));

  const slots: RowSlots = {
    Remarks: (row) => (
      <>
        {meanings().has(row.name) && <span>{meanings().get(row.name)}</span>}
        {vendors().has(row.name) && (
          <span class="badge warning">
            {vendors().get(row.name) ? t('tracker.vendor', { vendor: vendors().get(row.name)! }) : t('tracker')}
          </span>
        )}
        {rowViews(
          props.parser,
          () => row.index,
          ({ Remarks }, inspection) => (
            <Remarks inspection={inspection()} of={row.index} />
          ),
        )}
      </>
    ),
    Below: (row) =>
      rowViews(
        props.parser,
        () => row.index,
        ({ Nested, SignInCheck }, inspection) => (
          <>
            <Nested parser={props.parser} inspection={inspection()} of={row.index} />
            <SignInCheck inspection={inspection()} name={row.name} />
          </>
        ),
      ),
    More: (row) => (
      <>
        {detailViews(props.parser, ({ LayerLinks }, inspection) => (
          <LayerLinks parser={props.parser} nodes={inspection().nodesOf(row.index)} />
        ))}
        {expertViews(props.parser, ({ Reference }) => (
          <Reference name={row.name} overview={props.parser.overview()} />
        ))}
        <Show when={props.parser.ownRules.saved.isAvailable && row.name}>
          <props.parser.ownRules.Choices name={row.name} site={props.breakdown.url.host ?? undefined} />
        </Show>
      </>
    ),
  };

  return (
    <Marking part="query" onMark={props.onMark}>
      <Section name="params" title={t('params.title')}>
        <ParamTable
          url={props.breakdown.listed}
          pairs={props.breakdown.pairs}
          plus={plusIsSpace(props.breakdown.url)}
          marked={typeof props.marked === 'number' ? props.marked : undefined}
          slots={slots}
          areRowsHeld={props.parser.areRowsHeld()}
          onEdit={(splices, step) => props.parser.edit(props.breakdown.listed, splices, step)}
        />
      </Section>
    </Marking>
  );
}
