import { createMemo, For, Show } from 'solid-js';
import type messages from '../../../content/en/messages/utm-builder.json';
import { TAGS, type Tag } from '../../core/campaigns/index.ts';
import { accepted, refused } from '../../core/finding.ts';
import { shifted, type Span } from '../../core/text/index.ts';
import type { ParsedUrl } from '../../core/url/index.ts';
import { ErrorBox } from '../../ui/ErrorBox.tsx';
import { Field } from '../../ui/Field.tsx';
import { FindingList } from '../../ui/FindingList.tsx';
import { completeValues } from '../../ui/inputs.ts';
import { isExample } from '../../ui/is-example.ts';
import { defineIsland, useText, type IslandProps } from '../../ui/island.tsx';
import { textWithTargets } from '../../ui/formatted-paste.ts';
import { createLazy } from '../../ui/lazy.ts';
import { LazyFailure } from '../../ui/LazyFailure.tsx';
import { LineRestChoice } from '../../ui/LineRestChoice.tsx';
import { createReaders } from '../../ui/readers.ts';
import { Switch } from '../../ui/Options.tsx';
import { Output } from '../../ui/Output.tsx';
import { createToolState } from '../../ui/tool-state.ts';
import { Tool } from '../../ui/Tool.tsx';
import { Toolbar } from '../../ui/Toolbar.tsx';
import type { Built } from './build.ts';
import { Channels } from './Channels.tsx';
import { enterTag, fieldText, removalsAfter, removeTag } from './form.ts';
import { INPUTS, removedTags, type Settings } from './inputs.ts';
import type { Links } from './links.ts';
import { NO_LINKS, NOTHING_BUILT } from './nothing.ts';
import { createPresets } from './presets/Presets.tsx';
import { createQrSection } from './QrSection.tsx';
import { Reports } from './Reports.tsx';

/** Each copy of the link starts as it does. */
function passwordsIn(output: string, url?: ParsedUrl): Span[] {
  const password = url?.spans.password;
  if (!password) return [];
  const start = url.input.slice(0, password.end);
  const spans: Span[] = [];
  for (let at = output.indexOf(start); at >= 0; at = output.indexOf(start, at + start.length))
    spans.push(shifted(password, at));
  return spans;
}

export default defineIsland((props: IslandProps & { example: Built }) => {
  const t = useText<typeof messages>();
  const state = createToolState(INPUTS);
  const { values } = state;
  const showsExample = (): boolean => props.examples.some((example) => isExample(values, example));
  const engine = createLazy(() => import('./engine.ts'));
  const reader = createLazy(
    () => import('./read-links.ts'),
    () => engine.value() !== undefined,
  );
  const readers = createReaders(
    () => reader.value()?.loadReaders,
    () => reader.value()?.readersFor(values.url) ?? [],
  );
  const read = (text: string): Links | undefined =>
    engine.value()?.readPlainLink(text) ??
    (readers.value() && reader.value()?.readLinks(text, readers.value()!, values.rest || undefined));
  const current = createMemo(() => read(values.url));
  const links = createMemo(() => current() ?? NO_LINKS);
  const built = createMemo(
    () =>
      engine.value()?.build(links(), values) ?? (isExample(values, props.examples[0]!) ? props.example : NOTHING_BUILT),
  );
  const isList = (): boolean => !links().isSingle;
  const givesMany = (): boolean => isList() || built().copies > 1;
  const onlyLink = () => (isList() ? undefined : links().entries[0]?.link);
  const refusal = () => built().refusal ?? refused(onlyLink());
  const isWhole = (): boolean => built().tagged === built().count;
  const tally = (): string => t('tally', { tagged: built().tagged, count: built().count });
  const qr = createQrSection(() => (givesMany() ? '' : built().output));
  const presets = createPresets({ state, links, built, showsExample });
  // A preset has its own say on letter case.
  const hints = () => built().hints.filter(({ code }) => code !== 'tag-case' || !presets.isInUse());

  function withUrl(url: string, isTyping: boolean): Partial<Settings> {
    // What a person entered carries over to the next link, but an example's tags must not end up in a real one.
    if (showsExample()) return completeValues(INPUTS, { url });
    return {
      url,
      remove: values.remove && removalsAfter(values, current(), read(url)),
      rest: isTyping ? values.rest : '',
    };
  }

  const varies = (tag: Tag): boolean => links().shared[tag] === undefined && !removedTags(values).includes(tag);

  function status(): string {
    return refusal() ? t.refusal(refusal()!) : built().count > 0 ? tally() : '';
  }

  return (
    <Tool state={state} busy={qr.busy() || presets.busy() || !current()} status={status()}>
      <Field
        state={state}
        name="url"
        label={t('input')}
        placeholder="https://"
        invalid={Boolean(refusal())}
        readPaste={textWithTargets}
        changeFor={withUrl}
        main
      />
      <div class="fields tags">
        <For each={TAGS}>
          {(tag) => (
            <div>
              <Field
                state={state}
                name={tag}
                label={t(`tag.${tag}`)}
                placeholder={t(varies(tag) ? 'varies' : `hint.${tag}`)}
                shown={fieldText(values, links(), tag)}
                changeFor={(text) => enterTag(values, links(), tag, text)}
                prose
                singleLine
              />
              <Show when={varies(tag) && values[tag] === ''}>
                <button class="link" onClick={() => state.set(removeTag(values, tag))}>
                  {t('remove-all')}
                  <span class="unseen"> {t(`tag.${tag}`)}</span>
                </button>
              </Show>
            </div>
          )}
        </For>
      </div>
      <Switch label={t('several')} value={values.several} onChoose={(several) => state.set({ several })} />
      <Toolbar state={state}>
        <presets.Button />
      </Toolbar>
      <presets.View />
      <LazyFailure of={engine} />
      <LazyFailure of={reader} />
      <LazyFailure of={readers} />
      <ErrorBox refusal={refusal()} text={links().entries[0]?.typed ?? ''} />
      <Show when={links().openLines}>
        {(count) => <LineRestChoice count={count()} value={values.rest} onChoose={(rest) => state.set({ rest })} />}
      </Show>
      <Show when={!refusal()}>
        <Output
          label={t(givesMany() ? 'output.list' : 'output')}
          text={built().output}
          mask={passwordsIn(built().output, accepted(onlyLink())?.url)}
          status={
            <Show when={givesMany() || accepted(onlyLink())?.isSigned}>
              <span class={isWhole() ? 'badge good' : 'badge warning'}>{givesMany() ? tally() : t('unchanged')}</span>
            </Show>
          }
        >
          <Channels rows={built().channels} />
        </Output>
        <Reports
          reports={built().reports}
          isList={isList()}
          onFix={(entry, fix) => state.set({ url: links().write([[entry, fix]]) })}
        />
      </Show>
      <FindingList findings={hints()} onFix={([fix], hint) => state.set({ [hint.values!.tag as Tag]: fix!.insert })} />
      <qr.View />
    </Tool>
  );
});
