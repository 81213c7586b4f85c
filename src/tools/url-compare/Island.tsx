import { createMemo, For, Show } from 'solid-js';
import { readAsTyped } from '../../core/intake/index.ts';
import type { Splice } from '../../core/text/index.ts';
import { Field } from '../../ui/Field.tsx';
import { isExample } from '../../ui/is-example.ts';
import { defineIsland, useText, type IslandProps } from '../../ui/island.tsx';
import { createLazy } from '../../ui/lazy.ts';
import { LazyFailure } from '../../ui/LazyFailure.tsx';
import { createReaders } from '../../ui/readers.ts';
import { createToolState } from '../../ui/tool-state.ts';
import { Tool } from '../../ui/Tool.tsx';
import { Toolbar } from '../../ui/Toolbar.tsx';
import { readChain, type Chain, type Hop } from './chain.ts';
import { compareEnds } from './compare.ts';
import { BOXES, INPUTS, type Box } from './inputs.ts';
import { Notes } from './Notes.tsx';
import { Result } from './Result.tsx';
import { Steps } from './Steps.tsx';
import type { CompareText } from './text.ts';

export default defineIsland((props: IslandProps) => {
  const t = useText<CompareText>();
  const state = createToolState(INPUTS);
  const { values } = state;
  const repairs = createLazy(() => import('./repairs.ts'));
  const readers = createReaders(
    () => repairs.value()?.loadReaders,
    () => BOXES.flatMap((box) => repairs.value()?.readersFor(values[box]) ?? []),
  );
  const isLoaded = (): boolean => Boolean(repairs.value() && readers.value());
  const chain = createMemo((): Chain => {
    if (isLoaded()) return readChain(values, (typed, base) => repairs.value()!.readUrl(typed, readers.value()!, base));
    const quick = readChain(values, (typed, base) => (!base && readAsTyped(typed)) || { ok: false, code: 'not-a-url' });
    return quick.refusal ? { hops: [] } : quick;
  });
  const hops = () => chain().hops;
  const refusal = () => chain().refusal;
  const overall = createMemo(() => compareEnds(hops()));

  /** What is pasted over an example is not to be compared with the rest of it. */
  function withText(box: Box, text: string, isTyping: boolean): Partial<typeof values> {
    const showsExample = props.examples.some((example) => isExample(values, example));
    return showsExample && !isTyping ? { a: '', b: '', [box]: text } : { [box]: text };
  }

  function fix(hop: Hop, splices: Splice[]): void {
    if (isLoaded()) state.set({ [hop.box]: repairs.value()!.fixHop(values[hop.box], hop, splices, readers.value()!) });
  }

  function status(): string | undefined {
    const [refused, verdict] = [refusal(), overall()?.verdict];
    if (refused) return t.refusal(refused);
    return hops().length === 1 ? t('one-more') : verdict && t(`finding.${verdict}`);
  }

  return (
    <Tool state={state} busy={!isLoaded()} status={status()}>
      <div class="boxes">
        <For each={BOXES}>
          {(box) => (
            <Field
              state={state}
              name={box}
              label={t(`box.${box}`)}
              placeholder={t(`placeholder.${box}`)}
              invalid={refusal()?.box === box}
              main={box === 'a'}
              changeFor={(text, isTyping) => withText(box, text, isTyping)}
              large
            />
          )}
        </For>
      </div>
      <Toolbar state={state} />
      <LazyFailure of={repairs} />
      <LazyFailure of={readers} />
      <Notes chain={chain()} state={state} onFix={fix} />
      <Show when={overall()}>{(current) => <Result overall={current()} />}</Show>
      <Steps hops={hops()} />
    </Tool>
  );
});
