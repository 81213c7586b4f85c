import { createMemo, For, Show, type JSX } from 'solid-js';
import { byGravity, type AnyFinding } from '../../../core/finding.ts';
import type { ParsedUrl } from '../../../core/url/index.ts';
import { FindingList, type PlacedFinding } from '../../../ui/FindingList.tsx';
import { useText } from '../../../ui/island.tsx';
import type { Parser } from '../parser.ts';
import type { ReadingInspection } from '../answer/inspection.ts';
import { placed } from './placed.ts';
import { Topic, topics } from './Topic.tsx';
import type { LazyText } from '../answer/text.ts';

/** The gravest finding is open, and so is every danger and whatever has a fix. The rest are named, a click away. */
export function Findings(props: { parser: Parser; inspection: ReadingInspection }): JSX.Element {
  const t = useText<LazyText>();

  const all = createMemo(() => {
    const { breakdown, damage, browserNotes, findings, destinationFindings, url, cleaning } = props.inspection;
    const about = (subject: ParsedUrl, list: AnyFinding[], label?: string): PlacedFinding[] =>
      list.map((finding) => placed(finding, subject, breakdown, label));
    return [
      ...about(breakdown.url, damage),
      ...about(url, findings),
      ...about(cleaning.destination, destinationFindings, t('findings.destination')),
      ...about(breakdown.url, browserNotes),
    ].sort(byGravity);
  });
  const isOpen = ({ severity, fix }: AnyFinding, index: number): boolean =>
    index === 0 || severity === 'danger' || Boolean(fix);
  const rest = createMemo(() => all().filter((finding, index) => !isOpen(finding, index)));

  return (
    <>
      <FindingList
        findings={all().filter(isOpen)}
        onFix={(fix) => props.parser.edit(props.inspection.breakdown.url, fix)}
      />
      <Show when={rest().length > 0}>
        <details class="more-findings">
          <summary>
            {t('findings.more', { count: rest().length })}
            <For each={topics(rest())}>{(finding) => <Topic of={finding} />}</For>
          </summary>
          <FindingList findings={rest()} />
        </details>
      </Show>
    </>
  );
}
