import { createEffect, createSignal, createUniqueId, onCleanup, Show, type JSX } from 'solid-js';
import { matchesChallenge, type Purpose } from '../../../core/purposes/index.ts';
import { useText } from '../../../ui/island.tsx';
import { OpenIn } from '../../../ui/OpenIn.tsx';
import { Sentence } from '../../../ui/Sentence.tsx';
import { TextBox } from '../../../ui/TextBox.tsx';
import type { ReadingInspection } from '../answer/inspection.ts';
import type { LazyText } from '../answer/text.ts';

/** The verifier is a secret, so it is held here and not in the tool's state. */
function VerifierCheck(props: NonNullable<Purpose['pkce']>): JSX.Element {
  const t = useText<LazyText>();
  const id = createUniqueId();
  const [verifier, setVerifier] = createSignal('');
  const [outcome, setOutcome] = createSignal<string>();

  createEffect(() => {
    let isCurrent = true;
    onCleanup(() => (isCurrent = false));
    setOutcome();
    if (verifier().trim())
      matchesChallenge(verifier().trim(), props.challenge, props.method).then(
        (found) => isCurrent && setOutcome(found),
      );
  });

  return (
    <details class="sign-in">
      <summary>{t('verifier.check')}</summary>
      <div class="field">
        <label for={id}>{t('verifier.label')}</label>
        <TextBox id={id} singleLine value={verifier()} onText={setVerifier} />
      </div>
      <div role="status">
        <Show when={outcome()}>
          <p class={`notice ${outcome() === 'matches' ? 'good' : 'warning'}`} data-verifier={outcome()}>
            <span>
              <Sentence id={`verifier.${outcome()}`} />
            </span>
          </p>
        </Show>
      </div>
    </details>
  );
}

/** Below the challenge and the redirect address of a sign-in request: a way to check each. */
export function SignInCheck(props: { inspection: ReadingInspection; name: string }): JSX.Element {
  const t = useText<LazyText>();
  const purpose = () => (props.inspection.overview.isWrapped ? undefined : props.inspection.purpose);
  return (
    <>
      <Show when={props.name === 'code_challenge' && purpose()?.pkce}>
        {(pkce) => <VerifierCheck challenge={pkce().challenge} method={pkce().method} />}
      </Show>
      <Show when={props.name === 'redirect_uri' && purpose()?.redirectUri}>
        {(address) => (
          <p class="sign-in">
            <OpenIn tool="url-compare" values={{ a: address() }} label={t('redirect.compare')} />
          </p>
        )}
      </Show>
    </>
  );
}
