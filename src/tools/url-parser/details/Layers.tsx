import { Index, Show, type JSX } from 'solid-js';
import { LIMITS, type LayerKind, type ValueNode } from '../../../core/nested/index.ts';
import { useText } from '../../../ui/island.tsx';
import { OpenIn } from '../../../ui/OpenIn.tsx';
import type { Parser } from '../parser.ts';
import { layersOf } from './nested-rows.ts';
import type { LazyText } from '../answer/text.ts';

const SUITED_TOOL: Partial<Record<LayerKind, (text: string) => { tool: string; values: Record<string, string> }>> = {
  jwt: (token) => ({ tool: 'jwt-decoder', values: { token } }),
  base64: (text) => ({ tool: 'base64', values: { text, action: 'decode' } }),
  percent: (text) => ({ tool: 'url-encoder', values: { text, action: 'decode' } }),
};

/** Names what a value turned out to be, and says why what is inside cannot be edited. */
export function Layers(props: { node: ValueNode }): JSX.Element {
  const t = useText<LazyText>();
  const lock = () => layersOf(props.node).at(-1)?.children[0]?.lockedBy;
  return (
    <>
      <Index each={layersOf(props.node)}>
        {(layer) => (
          <span class="layer" data-layer={layer().kind}>
            {t(`layer.${layer().kind}`)}
            {layer().time !== undefined && `: ${t.date(layer().time!)}`}
          </span>
        )}
      </Index>
      <Show when={!props.node.lockedBy && lock()}>{(by) => <span class="icon-lock">{t(`locked.${by()}`)}</span>}</Show>
      <Show when={props.node.limit}>
        {(limit) => <span class="badge warning">{t(`limit.${limit()}`, { max: LIMITS[limit()] })}</span>}
      </Show>
    </>
  );
}

/** Leads from each value to where it can be worked on alone. */
export function LayerLinks(props: { parser: Parser; nodes: ValueNode[] }): JSX.Element {
  const t = useText<LazyText>();
  return (
    <Index each={props.nodes}>
      {(node) => (
        <>
          <Show when={node().layer?.kind === 'url'}>
            <button class="link" onClick={() => props.parser.state.open({ url: node().text })}>
              {t('nested.inspect')}
            </button>
          </Show>
          <Show when={node().layer && SUITED_TOOL[node().layer!.kind]?.(node().text)}>
            {(target) => <OpenIn tool={target().tool} values={target().values} />}
          </Show>
        </>
      )}
    </Index>
  );
}
