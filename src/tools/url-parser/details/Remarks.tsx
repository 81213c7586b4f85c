import { For, Index, type JSX } from 'solid-js';
import type { AnyFinding } from '../../../core/finding.ts';
import type { Mark } from '../box-tokens.ts';
import type { ReadingInspection } from '../answer/inspection.ts';
import { Layers } from './Layers.tsx';
import { Topic, topics } from './Topic.tsx';

/** These are about the link as a whole, or are said by another mark on the row. */
const NOT_A_FAULT = new Set(['duplicate-key', 'too-long', 'signed', 'wrapped', 'affiliate']);

/** What a row's value turned out to be, and what is wrong with it. */
export function Remarks(props: { inspection: ReadingInspection; of: Mark }): JSX.Element {
  const faults = (): AnyFinding[] =>
    topics(props.inspection.findingsOf(props.of).filter(({ code }) => !NOT_A_FAULT.has(code)));
  return (
    <>
      <Index each={props.inspection.nodesOf(props.of)}>{(node) => <Layers node={node()} />}</Index>
      <For each={faults()}>{(finding) => <Topic of={finding} />}</For>
    </>
  );
}
