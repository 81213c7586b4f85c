import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { createDrawer } from '../../ui/drawer.tsx';
import { Field } from '../../ui/Field.tsx';
import { defineIsland, useIsland, useText, WithMessages, type IslandProps } from '../../ui/island.tsx';
import { LazyFailure } from '../../ui/LazyFailure.tsx';
import { Tool } from '../../ui/Tool.tsx';
import { Toolbar } from '../../ui/Toolbar.tsx';
import type { Mark } from './box-tokens.ts';
import { BLANK } from './breakdown.ts';
import { CleanLine } from './CleanLine.tsx';
import { Headline, headlineText } from './Headline.tsx';
import { detailViews, expertViews } from './lazy-views.tsx';
import type { ExampleAnswer } from './overview.ts';
import { Parameters } from './Parameters.tsx';
import { createParser, type Parser } from './parser.ts';
import { Parts } from './Parts.tsx';
import type { ParserText } from './text.ts';
import { UrlBox } from './UrlBox.tsx';

function Page(props: { parser: Parser }): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a page has one parser
  const { parser } = props;
  const { state, ownRules, breakdown, refusal } = parser;
  const t = useText<ParserText>();
  const { compact } = useIsland();
  const [marked, setMarked] = createSignal<Mark>();
  const copyAs = createDrawer();
  const link = () => (breakdown() === BLANK ? undefined : breakdown());
  const [isBaseWanted, setBaseWanted] = createSignal(false);
  // Stays true, so that emptying the box does not take it away under the caret.
  const hasBase = createMemo((had) => had === true || isBaseWanted() || state.values.base !== '');

  function addBase(): void {
    setBaseWanted(true);
    document.querySelector<HTMLElement>('[name="base"]')!.focus();
  }

  return (
    <Tool
      state={state}
      busy={parser.isBusy()}
      status={refusal() ? t.refusal(refusal()!) : link() && headlineText(t, link()!, parser.overview(), parser.place())}
    >
      <UrlBox parser={parser} marked={marked()} onMark={setMarked} />
      <Show when={hasBase()}>
        <Field
          state={state}
          name="base"
          label={t('base')}
          placeholder="https://"
          invalid={refusal()?.input === 'base'}
          singleLine
        />
      </Show>
      <Toolbar
        state={state}
        share={{ isLater: !parser.isAnswered() }}
        onPaste={(url) => state.set(parser.retyped(url, false))}
        first={
          <>
            <CopyButton text={() => state.values.url} label={t('copy')} primary disabled={!state.values.url} />
            <copyAs.Button>{t('copy-as')}</copyAs.Button>
          </>
        }
      >
        <ownRules.Button />
      </Toolbar>
      <copyAs.Panel>
        {expertViews(parser, ({ CopyAs }) => (
          <CopyAs parser={parser} />
        ))}
      </copyAs.Panel>
      <ownRules.Dialog />
      <LazyFailure of={parser.loads} />
      <Show when={!parser.startup.skipsExample || state.mounted()}>
        <Show when={link()}>
          {(current) => <Headline breakdown={current()} overview={parser.overview()} place={parser.place()} />}
        </Show>
        <Show when={parser.details()} keyed>
          {({ SignedEdit }) => <SignedEdit parser={parser} />}
        </Show>
        {detailViews(parser, ({ Findings }, inspection) => (
          <Findings parser={parser} inspection={inspection()} />
        ))}
        <Show when={parser.repairs()} keyed>
          {({ Notes }) => <Notes parser={parser} />}
        </Show>
        <Show when={parser.overview()}>{(overview) => <CleanLine parser={parser} overview={overview()} />}</Show>
        <Show when={breakdown()}>
          {(current) => (
            <div class="panels">
              <Parameters parser={parser} breakdown={current()} marked={marked()} onMark={setMarked} />
              <Show when={!parser.startup.isFirstFrame()}>
                <Parts parser={parser} breakdown={current()} marked={marked()} onMark={setMarked} />
              </Show>
            </div>
          )}
        </Show>
        <p class="tool-onward">
          <Show when={!hasBase() && compact === undefined}>
            <button class="link" onClick={addBase}>
              {t('base.toggle')}
            </button>
          </Show>
          <Show when={parser.inspection() && parser.answer()} keyed>
            {({ Onward }) => <Onward inspection={parser.inspection()!} />}
          </Show>
        </p>
        <Show when={compact === undefined && parser.repairs()} keyed>
          {({ PictureDrop }) => <PictureDrop parser={parser} />}
        </Show>
      </Show>
    </Tool>
  );
}

interface ParserProps extends IslandProps {
  /** Worked out at build time, so that the example is whole before the rules arrive. */
  exampleAnswer?: ExampleAnswer;
}

export default defineIsland((props: ParserProps) => {
  // eslint-disable-next-line solid/reactivity -- an island's props never change
  const parser = createParser(props.exampleAnswer);
  return (
    <WithMessages messages={parser.messages()}>
      <Page parser={parser} />
    </WithMessages>
  );
});
