import type { JSX } from 'solid-js';
import type { AnyFinding } from '../../../core/finding.ts';
import type { InspectionFinding } from '../../../core/inspect.ts';
import { useText } from '../../../ui/island.tsx';
import type { LazyText } from '../answer/text.ts';

/** The first finding with each code. */
export const topics = (findings: AnyFinding[]): AnyFinding[] =>
  [...Map.groupBy(findings, ({ code }) => code).values()].map(([first]) => first!);

/** A finding in two or three words. */
export function Topic(props: { of: AnyFinding }): JSX.Element {
  const t = useText<LazyText>();
  // The type checker thus finds a code that has no topic.
  const code = () => props.of.code as InspectionFinding['code'] | 'browser-differs';
  return <span class={`badge ${props.of.severity}`}>{t(`topic.${code()}`)}</span>;
}
