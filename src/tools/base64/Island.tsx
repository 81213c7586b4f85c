import { createMemo, Show } from 'solid-js';
import type messages from '../../../content/en/messages/base64.json';
import { MAX_TEXT_LENGTH } from '../../core/limits.ts';
import { download } from '../../ui/download.ts';
import { ErrorBox } from '../../ui/ErrorBox.tsx';
import { Field } from '../../ui/Field.tsx';
import { FileDrop } from '../../ui/FileDrop.tsx';
import { FindingList } from '../../ui/FindingList.tsx';
import { defineIsland, useText } from '../../ui/island.tsx';
import { Output } from '../../ui/Output.tsx';
import { Sentence } from '../../ui/Sentence.tsx';
import { SettingChoice } from '../../ui/SettingChoice.tsx';
import { createToolState } from '../../ui/tool-state.ts';
import { Tool } from '../../ui/Tool.tsx';
import { Toolbar } from '../../ui/Toolbar.tsx';
import { convert } from './convert.ts';
import { createFileInput } from './file-input.ts';
import { INPUTS } from './inputs.ts';

export default defineIsland(() => {
  const t = useText<typeof messages>();
  // Text and a file never count together: the later one replaces the other.
  const state = createToolState({ ...INPUTS, file: 'text' });
  const { values } = state;
  const file = createFileInput(() => values.file);
  const result = createMemo(() => convert(values, file.content()));
  const refusal = () => (file.isUnreadable() ? ({ ok: false, code: 'file-unreadable' } as const) : result().refusal);
  const size = (): string => t('size', { count: result().size });
  const isReading = (): boolean => Boolean(file.chosen()) && !file.content() && !file.isUnreadable();
  const isBinary = (): boolean => Boolean(result().decoded && !result().decoded!.charset);

  function resultAsFile(): File {
    const { decoded, output } = result();
    if (!decoded) return new File([output], 'encoded.txt', { type: 'text/plain' });
    return new File([decoded.bytes], `decoded.${decoded.extension}`, { type: decoded.type });
  }

  function swap(): void {
    const { decoded, output } = result();
    const action = decoded ? 'encode' : 'decode';
    // The box holds UTF-8 text of a limited length. Anything else keeps its bytes as a file.
    const fitsBox = (!decoded || decoded.charset === 'UTF-8') && output.length <= MAX_TEXT_LENGTH;
    state.set(fitsBox ? { action, text: output, file: '' } : { action, text: '', file: file.keep(resultAsFile()) });
  }

  function save(): void {
    const saved = resultAsFile();
    // Under its own type, a decoded page could be opened as a part of this site.
    download(saved.name, saved, 'application/octet-stream');
  }

  return (
    <Tool state={state} busy={isReading()} status={refusal() ? t.refusal(refusal()!) : size()}>
      <div class="options">
        <SettingChoice state={state} name="action" options={INPUTS.action} t={t} />
        <Show when={values.action === 'encode'}>
          <SettingChoice state={state} name="format" options={INPUTS.format} t={t} />
        </Show>
      </div>
      <Field
        state={state}
        name="text"
        label={t(`input.${values.action}`)}
        invalid={Boolean(refusal())}
        changeFor={(text) => ({ text, file: '' })}
        main
      />
      <FileDrop
        state={state}
        label={t('file.open')}
        onFile={(chosen) => state.set({ text: '', file: file.keep(chosen) })}
      />
      <Show when={file.chosen()}>
        {(open) => (
          <div class="notice info">
            <p>
              <Sentence id="file.current" values={{ name: open().name }} />
            </p>
            <button onClick={() => state.set({ file: '' })}>{t('file.close')}</button>
          </div>
        )}
      </Show>
      <Toolbar state={state} share={{ disabled: Boolean(file.chosen()) }} />
      <ErrorBox refusal={refusal()} text={result().source} />
      <Show when={!refusal()}>
        <Output
          label={t(isBinary() ? 'output.binary' : `output.${values.action}`)}
          text={result().output}
          status={<span class="badge">{size()}</span>}
          actions={
            <>
              <button class="icon-swap" disabled={!result().output} onClick={swap}>
                {t('swap')}
              </button>
              <button class="icon-download" data-download disabled={!result().output} onClick={save}>
                {t('download')}
              </button>
            </>
          }
        />
      </Show>
      <FindingList findings={result().findings} />
    </Tool>
  );
});
