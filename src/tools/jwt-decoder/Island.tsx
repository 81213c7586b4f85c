import { createMemo, createSignal, createUniqueId, onCleanup, onMount, Show } from 'solid-js';
import type messages from '../../../content/en/messages/jwt-decoder.json';
import { accepted, refused } from '../../core/finding.ts';
import { refuseLongText } from '../../core/limits.ts';
import { ErrorBox } from '../../ui/ErrorBox.tsx';
import { Field } from '../../ui/Field.tsx';
import { FindingList } from '../../ui/FindingList.tsx';
import { defineIsland, useText } from '../../ui/island.tsx';
import { LazyFailure } from '../../ui/LazyFailure.tsx';
import { Section } from '../../ui/Section.tsx';
import { Sentence } from '../../ui/Sentence.tsx';
import { TextBox } from '../../ui/TextBox.tsx';
import { createToolState } from '../../ui/tool-state.ts';
import { Tool } from '../../ui/Tool.tsx';
import { Toolbar } from '../../ui/Toolbar.tsx';
import { INPUTS } from './inputs.ts';
import { Members } from './Members.tsx';
import { findingsAt, partsOf, readToken } from './read.ts';
import { createVerification } from './verdict.ts';
import type { Verdict } from './verify.ts';

const TICK_MS = 1000;

function toneOf(verdict: Verdict | undefined): string {
  if (!verdict) return 'info';
  if (verdict === 'invalid') return 'danger';
  return verdict.startsWith('valid') ? 'good' : 'warning';
}

export default defineIsland(() => {
  const t = useText<typeof messages>();
  const state = createToolState(INPUTS);
  const keyBox = createUniqueId();
  const [key, setKey] = createSignal('');
  const [now, setNow] = createSignal(Date.now());
  const result = createMemo(() => readToken(state.values.token));
  const reading = () => accepted(result());
  const parts = createMemo(() => partsOf(result()));
  const { verdict, busy, verifier } = createVerification(reading, key);

  onMount(() => {
    const clock = setInterval(() => setNow(Date.now()), TICK_MS);
    onCleanup(() => clearInterval(clock));
  });

  const findings = () => (reading() ? findingsAt(reading()!, now()) : []);
  const isSigned = (): boolean => reading()?.jwt.kind === 'signed';
  const verdictKey = () => `verdict.${verdict() ?? 'none'}` as const;
  const algorithm = () => ({ algorithm: reading()?.jwt.algorithm ?? '' });

  function status(): string {
    const refusal = refused(result());
    if (refusal) return t.refusal(refusal);
    if (!reading()) return '';
    return isSigned() ? t(verdictKey(), algorithm()) : t(parts().payload ? 'finding.unsecured' : 'finding.encrypted');
  }

  return (
    <Tool state={state} busy={busy()} status={status()}>
      <Field state={state} name="token" label={t('input')} invalid={Boolean(refused(result()))} main />
      <Toolbar state={state} onClear={() => setKey('')} share={{ isSecret: state.values.token !== '' }} />
      <ErrorBox refusal={refused(result())} text={state.values.token} />
      <FindingList findings={findings()} />
      <Show when={isSigned() || key()}>
        <Section name="signature" title={t('signature')} detail={reading()?.jwt.algorithm.slice(0, 20)}>
          <div class="jwt-signature">
            <Show when={isSigned()}>
              <div class={`notice ${toneOf(verdict())}`} data-verdict={verdict() ?? 'none'}>
                <p>
                  <Sentence id={verdictKey()} values={algorithm()} />
                </p>
              </div>
            </Show>
            <div class="field">
              <label for={keyBox}>{t('key')}</label>
              <p class="privacy icon-lock">{t('key.privacy')}</p>
              <TextBox
                id={keyBox}
                placeholder={t('key.placeholder')}
                readOnly={!state.mounted()}
                value={key()}
                onText={setKey}
              />
            </div>
            <ErrorBox refusal={refuseLongText(key())} text="" />
            <LazyFailure of={verifier} />
          </div>
        </Section>
      </Show>
      <Show when={parts().payload}>{(json) => <Members part="payload" json={json()} />}</Show>
      <Show when={parts().header}>{(json) => <Members part="header" json={json()} />}</Show>
    </Tool>
  );
});
