import { createEffect, createSignal, on, Show, type JSX } from 'solid-js';
import { useIsland, useText } from '../../../ui/island.tsx';
import { loadInput, saveInput } from '../../../ui/tab-storage.ts';
import { takeArrivals } from '../arrivals.ts';
import type { Parser } from '../parser.ts';
import { watchSignatures } from './signatures.ts';
import type { LazyText } from '../answer/text.ts';

const DETAIL = 'signed';

/** Says so while a signed link differs from the one that arrived. What arrived is kept beside the tab's input. */
export function SignedEdit(props: { parser: Parser }): JSX.Element {
  const t = useText<LazyText>();
  const { storageKey } = useIsland();
  const watch = watchSignatures(loadInput(storageKey, DETAIL));
  const [isChanged, setChanged] = createSignal(false);

  createEffect(
    on([() => props.parser.inspection(), () => props.parser.state.values.url], ([inspection, text]) => {
      for (const arrived of inspection || !text ? takeArrivals(storageKey) : []) {
        const before = text && arrived !== text && props.parser.inspect(arrived);
        if (before) watch.isChanged(before, false);
      }
      setChanged(inspection !== undefined && watch.isChanged(inspection, props.parser.isEdited()));
      if (!text || inspection?.cleaning.signature) saveInput(storageKey, text ? watch.arrivals() : undefined, DETAIL);
    }),
  );

  return (
    <Show when={isChanged()}>
      <p class="notice warning" role="alert" data-finding="signed-edited">
        {t('finding.signed-edited')}
      </p>
    </Show>
  );
}
