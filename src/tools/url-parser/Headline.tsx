import { Index, Show, type JSX } from 'solid-js';
import { useText, type TextOf } from '../../ui/island.tsx';
import { visible } from '../../ui/visible.tsx';
import type { Breakdown } from './breakdown.ts';
import type { Overview, Place } from './overview.ts';
import type { ParserText } from './text.ts';

type Text = TextOf<ParserText>;

const siteKey = ({ status }: Overview) => (status === 'unknown-destination' ? 'goes-through' : 'goes-to');

function counts(t: Text, { url, pairs }: Breakdown, overview?: Overview): string {
  return [
    t('count.characters', { count: url.input.length }),
    pairs.length > 0 && t('count.parameters', { count: pairs.length }),
    overview?.trackerCount && t('count.trackers', { count: overview.trackerCount }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** For screen readers. */
export function headlineText(t: Text, breakdown: Breakdown, overview?: Overview, place?: Place): string {
  const site = overview && place?.site && t(siteKey(overview), { site: place.site.readable ?? place.site.name });
  return [site, overview?.title.join(''), counts(t, breakdown, overview)].filter(Boolean).join(', ');
}

function Site(props: { overview: Overview; place: Place }): JSX.Element {
  const t = useText<ParserText>();
  const words = () => t.pieces(siteKey(props.overview), { site: '' });
  const site = () => props.place.site!;
  // The hook names the registrable domain of the link itself, which a wrapped one does not go to.
  const field = () => (props.overview.isWrapped || props.place.split.length < 2 ? undefined : 'registrable');
  return (
    <span class="site">
      {words()[0]}
      <b dir="ltr">
        <Show when={site().readable}>{site().readable} </Show>
        <span class={site().readable && 'detail'} data-field={field()}>
          {site().name}
        </span>
      </b>
      {words()[2]}
    </span>
  );
}

/** Where the link goes and what it is for. */
export function Headline(props: { breakdown: Breakdown; overview?: Overview; place?: Place }): JSX.Element {
  const t = useText<ParserText>();
  return (
    <div class={props.overview?.hasDanger ? 'headline danger' : 'headline'}>
      <p data-purpose={props.overview?.purpose} data-status={props.overview?.status}>
        <Show when={!props.place}>
          <span class="site">{t('status.waiting')}</span>
        </Show>
        <Show when={props.overview}>
          {(overview) => (
            <>
              <Show when={props.place?.site}>
                <Site overview={overview()} place={props.place!} />
              </Show>
              <span class="purpose">
                <Index each={overview().title}>
                  {(piece, index) => <>{index % 2 ? <code>{piece()}</code> : piece()}</>}
                </Index>
              </span>
            </>
          )}
        </Show>
        <span class="detail">{counts(t, props.breakdown, props.overview)}</span>
      </p>
      <Show when={props.overview?.facts.length}>
        <dl class="facts">
          <Index each={props.overview?.facts}>
            {(fact) => (
              <div>
                <dt>{fact()[0]}</dt>
                <dd>
                  <bdi>{visible(fact()[1])}</bdi>
                </dd>
              </div>
            )}
          </Index>
        </dl>
      </Show>
    </div>
  );
}
