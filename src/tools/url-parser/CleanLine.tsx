import { Show, type JSX } from 'solid-js';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { createDrawer } from '../../ui/drawer.tsx';
import { useText } from '../../ui/island.tsx';
import { Value } from '../../ui/Value.tsx';
import { detailViews } from './lazy-views.tsx';
import type { Overview } from './overview.ts';
import type { Parser } from './parser.ts';
import type { ParserText } from './text.ts';

const DRAWN_LENGTH = 600;

/** The clean link, drawn only when it differs from the link in the box. */
export function CleanLine(props: { parser: Parser; overview: Overview }): JSX.Element {
  const t = useText<ParserText>();
  const drawer = createDrawer();
  const differs = (): boolean => props.overview.isWrapped || props.overview.removedCount > 0;

  function label(): string {
    const { isWrapped, removedCount: count, putBackCount } = props.overview;
    if (isWrapped) return count > 0 ? t('clean.unwrapped-without', { count }) : t('clean.unwrapped');
    return count > 0 ? t('clean.without', { count }) : t('clean.put-back', { count: putBackCount });
  }

  return (
    <>
      <Show when={differs() || props.overview.putBackCount > 0}>
        <section class={props.overview.isCleared ? 'clean-line' : 'clean-line plain'} aria-label={t('field.cleaned')}>
          <drawer.Button class="link">{label()}</drawer.Button>
          <Show when={differs()}>
            <p dir="ltr">
              <Value
                text={props.overview.cleaned}
                field="cleaned"
                mask={props.overview.password}
                limit={DRAWN_LENGTH}
              />
            </p>
            <CopyButton text={() => props.overview.cleaned} label={t('clean.copy')} />
          </Show>
          <drawer.Panel>
            {detailViews(props.parser, ({ Removals }, inspection) => (
              <Removals cleaning={inspection().cleaning} onToggle={props.parser.toggleRemoval} />
            ))}
          </drawer.Panel>
        </section>
      </Show>
      <Show when={!differs()}>
        <data hidden data-field="cleaned">
          {props.overview.cleaned}
        </data>
      </Show>
    </>
  );
}
