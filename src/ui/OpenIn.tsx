import { createSignal, Show, type JSX } from 'solid-js';
import type { LinkValues } from '../core/deep-link.ts';
import { useIsland } from './island.tsx';
import { saveInput } from './tab-storage.ts';

interface OpenInProps {
  tool: string;
  values: LinkValues;
  label?: string;
  /** Sends more than the values, and tells whether it could. */
  sendMore?(): boolean;
  /** Keeps what only this page holds for the way back. Where it cannot, the other tool opens in a new tab. */
  keepForReturn?(): boolean;
}

/** Sends values to a related tool through the tab's storage, so that they stay out of the address bar. */
export function OpenIn(props: OpenInProps): JSX.Element {
  const { tools, t } = useIsland();
  const [failed, setFailed] = createSignal(false);

  function send(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
    event.currentTarget.target = props.keepForReturn?.() === false ? '_blank' : '';
    if (saveInput(props.tool, props.values) && props.sendMore?.() !== false) return;
    event.preventDefault();
    setFailed(true);
  }

  return (
    <Show when={tools[props.tool]}>
      {(tool) => (
        <>
          {/* Only a tab with an opener gets a copy of this tab's storage. */}
          <a class="open-in" href={tool().href} rel="opener" onClick={send}>
            {props.label ?? t('open-in', { tool: tool().name })}
          </a>
          <Show when={failed()}>
            <span role="alert"> {t('open-in.failed')}</span>
          </Show>
        </>
      )}
    </Show>
  );
}
