import { Show, type JSX } from 'solid-js';
import { isWebScheme } from '../../../core/url/index.ts';
import { useIsland, useText } from '../../../ui/island.tsx';
import { OpenIn } from '../../../ui/OpenIn.tsx';
import type { ReadingInspection } from './inspection.ts';
import type { LazyText } from './text.ts';

/** Leads to other tools and, unless there is a danger or someone has defanged it, to the clean link itself. */
export function Onward(props: { inspection: ReadingInspection }): JSX.Element {
  const t = useText<LazyText>();
  const { compact } = useIsland();
  const url = () => props.inspection.url;
  const isDefanged = () => props.inspection.breakdown.notes.some(({ variant }) => variant === 'defanged');
  return (
    <Show when={compact === undefined}>
      <OpenIn tool="url-encoder" values={{ text: url().input, action: 'decode', scope: 'url' }} />
      <OpenIn tool="url-compare" values={{ a: url().input }} />
      <Show when={isWebScheme(url().scheme)}>
        <OpenIn tool="utm-builder" values={{ url: url().input }} />
      </Show>
      <Show when={url().hostKind === 'ipv4' || url().hostKind === 'ipv6'}>
        <OpenIn tool="ip-address" values={{ address: url().host! }} />
      </Show>
      <Show
        when={
          isWebScheme(props.inspection.cleaning.destination.scheme) &&
          props.inspection.overview.isCleared &&
          !isDefanged()
        }
      >
        <a href={props.inspection.cleaning.text} target="_blank" rel="noreferrer nofollow">
          {t('open-link')}
        </a>
      </Show>
    </Show>
  );
}
