import { For, Index, Show, type JSX } from 'solid-js';
import type { Cleaning } from '../../../core/clean/index.ts';
import { useText } from '../../../ui/island.tsx';
import { createPages, Pager } from '../../../ui/Pager.tsx';
import { Value } from '../../../ui/Value.tsx';
import type { LazyText } from '../answer/text.ts';

/** What was taken off the clean link. Each parameter can be put back. */
export function Removals(props: { cleaning: Cleaning; onToggle(removalId: string): void }): JSX.Element {
  const t = useText<LazyText>();
  const pages = createPages(() => props.cleaning.removals);
  return (
    <>
      <Show when={props.cleaning.hops.length > 0}>
        <ol class="chain" aria-label={t('chain')}>
          <For each={props.cleaning.hops}>
            {(hop) => (
              <li>
                {hop.vendor} <Value text={hop.url.host ?? ''} />
              </li>
            )}
          </For>
          <li>
            <Value text={props.cleaning.destination.host ?? ''} />
          </li>
        </ol>
      </Show>
      <Show when={pages.total() > 0}>
        <ul class="removals">
          <Index each={pages.items()}>
            {(removal) => (
              <li>
                <p>
                  <Value text={removal().key} /> <span class="badge">{t(`kind.${removal().kind}`)}</span>{' '}
                  {removal().vendor}
                  <span class="detail">{t(`reason.${removal().kind}`)}</span>
                </p>
                <button onClick={() => props.onToggle(removal().id)}>
                  {t(removal().putBack ? 'removals.again' : 'removals.put-back')}
                  <span class="unseen"> {removal().key}</span>
                </button>
              </li>
            )}
          </Index>
        </ul>
        <Pager pages={pages} />
      </Show>
    </>
  );
}
