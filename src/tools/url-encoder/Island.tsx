import { createMemo, Show } from 'solid-js';
import type messages from '../../../content/en/messages/url-encoder.json';
import { ErrorBox } from '../../ui/ErrorBox.tsx';
import { Field } from '../../ui/Field.tsx';
import { FindingList } from '../../ui/FindingList.tsx';
import { defineIsland, useIsland, useText } from '../../ui/island.tsx';
import { createLazy } from '../../ui/lazy.ts';
import { LazyFailure } from '../../ui/LazyFailure.tsx';
import { Select, Switch } from '../../ui/Options.tsx';
import { Output } from '../../ui/Output.tsx';
import { SettingChoice } from '../../ui/SettingChoice.tsx';
import { createToolState } from '../../ui/tool-state.ts';
import { Tool } from '../../ui/Tool.tsx';
import { Toolbar } from '../../ui/Toolbar.tsx';
import { CharacterTable } from './CharacterTable.tsx';
import { convert } from './convert.ts';
import { fixedSettings } from './fixes.ts';
import { INPUTS } from './inputs.ts';
import { changeForText } from './text-change.ts';

const QUERY_START = /(?:\?|%3f)\S/i;

export default defineIsland(() => {
  const t = useText<typeof messages>();
  const { locale } = useIsland();
  const state = createToolState(INPUTS);
  const { values } = state;
  const result = createMemo(() => convert(values, locale));
  const mayHaveQuery = (): boolean => QUERY_START.test(values.text);
  const queryTable = createLazy(() => import('./QueryTable.tsx'), mayHaveQuery);
  const isDecoding = (): boolean => values.action === 'decode';

  // Encoding always writes UTF-8. It says so while another charset is set, and the way back must read UTF-8.
  const swap = (): void =>
    state.set({
      text: result().output,
      ...(isDecoding() ? { action: 'encode' } : { action: 'decode', charset: 'utf-8' }),
    });

  function clear(): void {
    // Set together, so that one Undo brings back both.
    state.set({ text: '', charset: 'utf-8' });
    state.clear();
  }

  function status(): string {
    const { refusal, output } = result();
    return refusal ? t.refusal(refusal) : t('status', { count: output.length });
  }

  return (
    <Tool state={state} busy={mayHaveQuery() && !queryTable.value()} status={status()}>
      <div class="options">
        <SettingChoice state={state} name="action" options={INPUTS.action} t={t} />
        <SettingChoice state={state} name="scope" options={INPUTS.scope} t={t} />
      </div>
      <Field
        state={state}
        name="text"
        label={t(`input.${values.action}`)}
        invalid={Boolean(result().refusal)}
        changeFor={(text, isTyping) => changeForText(values, text, isTyping)}
        main
      />
      <div class="options">
        <Switch label={t('form')} value={values.form} onChoose={(form) => state.set({ form })} />
        <Switch label={t('lines')} value={values.lines} onChoose={(lines) => state.set({ lines })} />
        <Show when={isDecoding()}>
          <Select
            label={t('charset')}
            options={INPUTS.charset}
            labelOf={(charset) => charset.toUpperCase()}
            value={values.charset}
            onChoose={(charset) => state.set({ charset })}
          />
        </Show>
      </div>
      <Toolbar state={{ ...state, clear }} />
      <ErrorBox refusal={result().refusal} text={values.text} />
      <Show when={!result().refusal}>
        <Output
          label={t(`output.${values.action}`)}
          text={result().output}
          actions={
            <button class="icon-swap" disabled={!result().output} onClick={swap}>
              {t('swap')}
            </button>
          }
        />
      </Show>
      <Show when={result().partial}>
        <Output
          label={t('field.partial')}
          field="partial"
          text={result().partial}
          status={<span class="badge warning">{t('partial.status')}</span>}
        />
      </Show>
      <FindingList
        findings={result().findings}
        onFix={(_, finding) => state.set(fixedSettings(finding, values, result()))}
      />
      <LazyFailure of={queryTable} />
      <Show when={mayHaveQuery() && queryTable.value()} keyed>
        {({ QueryTable }) => <QueryTable text={values.text} form={values.form === '1'} />}
      </Show>
      <CharacterTable plain={result().refusal ? '' : isDecoding() ? result().output : values.text} />
    </Tool>
  );
});
