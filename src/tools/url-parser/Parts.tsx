import { createSignal, For, Index, Show, type JSX } from 'solid-js';
import type { EditablePart } from '../../core/url/index.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { useIsland, useText } from '../../ui/island.tsx';
import { Section } from '../../ui/Section.tsx';
import { TextBox } from '../../ui/TextBox.tsx';
import type { MarkProps } from './box-tokens.ts';
import { BLANK, type Breakdown } from './breakdown.ts';
import { expertViews, rowViews } from './lazy-views.tsx';
import { Marking } from './Marking.tsx';
import type { Parser } from './parser.ts';
import { createPartEditor } from './part-editor.ts';
import type { ParserText } from './text.ts';

/** The page hooks have the names of the `URL` getters. */
const HOOKS: Partial<Record<EditablePart, string>> = {
  scheme: 'protocol',
  host: 'hostname',
  path: 'pathname',
  fragment: 'hash',
};
const PARTS: EditablePart[] = ['scheme', 'port', 'username', 'password', 'host', 'path', 'fragment'];
const OPTIONAL: EditablePart[] = ['username', 'password', 'fragment'];

/** A section that is drawn when it opens. */
function ExpertSection(props: { name: string; title: string; children: JSX.Element }): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a section keeps its name
  const [isOpen, setOpen] = createSignal(useIsland().compact === props.name);
  return (
    <Section name={props.name} title={props.title} expert onToggle={setOpen}>
      <Show when={isOpen()}>{props.children}</Show>
    </Section>
  );
}

/** A box for each part but the query, and the expert views. */
export function Parts(props: MarkProps & { parser: Parser; breakdown: Breakdown }): JSX.Element {
  const t = useText<ParserText>();
  // eslint-disable-next-line solid/reactivity -- a page has one parser
  const { parser } = props;
  const editor = createPartEditor(parser);
  const [focused, setFocused] = createSignal<EditablePart>();
  const isShown = (part: EditablePart): boolean =>
    !OPTIONAL.includes(part) || part === focused() || editor.isShown(part);
  const labelOf = (part: EditablePart): string => parser.overview()?.partLabels[part] ?? t(`part.${part}`);

  const waiting = (): EditablePart | undefined => PARTS.findLast(editor.isWaiting);

  function add(part: EditablePart): void {
    editor.type(part, '');
    document.getElementById(`edit-${part}`)!.focus();
  }

  const row = (part: EditablePart): JSX.Element => (
    <Show when={isShown(part)}>
      <div
        class={props.marked === part ? 'cell marked' : 'cell'}
        data-part={part}
        onFocusIn={() => setFocused(part)}
        onFocusOut={() => {
          setFocused();
          editor.leave(part);
        }}
      >
        <label for={`edit-${part}`}>{labelOf(part)}</label>
        <TextBox
          id={`edit-${part}`}
          part={HOOKS[part] ?? part}
          singleLine
          readOnly={!editor.isPossible(part)}
          placeholder={editor.isPossible(part) ? undefined : part === 'port' ? '–' : t('part.none')}
          invalid={editor.isWaiting(part)}
          value={editor.text(part)}
          onText={(...change) => editor.type(part, ...change)}
        />
        <Show when={part !== 'scheme' && part !== 'port'}>
          <CopyButton text={() => editor.text(part)} what={labelOf(part)} disabled={!editor.text(part)} />
        </Show>
        <div class="part-below">
          <p class="remarks">
            <Show when={part === 'host' && parser.place()?.split.length}>
              <span class="split" dir="ltr">
                <Index each={parser.place()?.split}>
                  {(piece) => (
                    <span>
                      <bdi>{piece()[1]}</bdi> <small>{piece()[0]}</small>
                    </span>
                  )}
                </Index>
              </span>
            </Show>
            {rowViews(
              parser,
              () => part,
              ({ Remarks, LayerLinks }, inspection) => (
                <>
                  <Remarks inspection={inspection()} of={part} />
                  <LayerLinks parser={parser} nodes={inspection().nodesOf(part)} />
                </>
              ),
            )}
          </p>
          {rowViews(
            parser,
            () => part,
            ({ Nested }, inspection) => (
              <Nested parser={parser} inspection={inspection()} of={part} />
            ),
          )}
        </div>
      </div>
    </Show>
  );

  return (
    <>
      <Marking onMark={props.onMark}>
        <Section name="parts" title={t('parts')}>
          <div class="parts">
            <For each={PARTS}>{row}</For>
          </div>
          <p class="waiting" aria-live="polite">
            {waiting() &&
              t(waiting() === 'host' || props.breakdown.whole.host ? 'part.invalid' : 'part.needs-host', {
                part: labelOf(waiting()!),
              })}
          </p>
          <For each={OPTIONAL}>
            {(part) => (
              <Show when={!isShown(part) && editor.isPossible(part)}>
                <button
                  class="link icon-add"
                  aria-label={t('part.add', { part: labelOf(part) })}
                  onClick={() => add(part)}
                >
                  {labelOf(part)}
                </button>
              </Show>
            )}
          </For>
        </Section>
      </Marking>
      <div class="experts">
        <Show when={props.breakdown !== BLANK}>
          <ExpertSection name="forms" title={t('forms')}>
            {expertViews(parser, ({ AllForms }) => (
              <AllForms parser={parser} breakdown={props.breakdown} />
            ))}
          </ExpertSection>
        </Show>
        <Show when={props.breakdown.url.query && /^(?:https?)?$/.test(props.breakdown.url.scheme)}>
          <ExpertSection name="servers" title={t('servers.title')}>
            {expertViews(parser, ({ ServerReadings }) => (
              <ServerReadings query={props.breakdown.url.query ?? ''} />
            ))}
          </ExpertSection>
        </Show>
      </div>
    </>
  );
}
