import { createMemo, For, Show, type JSX } from 'solid-js';
import type messages from '../../../content/en/messages/url-encoder.json';
import { codePointName } from '../../core/text/index.ts';
import { encodeUtf8, escapeByte } from '../../core/encoding/index.ts';
import { useText } from '../../ui/island.tsx';
import { createPages, Pager } from '../../ui/Pager.tsx';
import { Section } from '../../ui/Section.tsx';
import { visible } from '../../ui/visible.tsx';

const BLANK_SIGNS: Record<string, string> = { ' ': '␣', '\t': '⇥', '\n': '↵', '\r': '↵' };

/** Each character of the plain text that is not unreserved, once, with its bytes and its escape. */
export function CharacterTable(props: { plain: string }): JSX.Element {
  const t = useText<typeof messages>();
  const characters = createMemo(() => [...new Set(props.plain.replace(/[\w.~-]+/g, ''))]);
  const pages = createPages(characters);
  return (
    <Show when={characters().length > 0}>
      <Section name="characters" title={t('characters')} detail={t.number(characters().length)}>
        <table class="characters">
          <thead>
            <tr>
              <th>{t('characters.character')}</th>
              <th>{t('characters.code-point')}</th>
              <th>{t('characters.bytes')}</th>
              <th>{t('characters.escape')}</th>
            </tr>
          </thead>
          <tbody>
            <For each={pages.items()}>
              {(character) => {
                const escapes = Array.from(encodeUtf8(character), escapeByte);
                const cells = [
                  visible(character.replace(/[ \t\n\r]/, (blank) => BLANK_SIGNS[blank]!)),
                  codePointName(character),
                  escapes.join(' ').replaceAll('%', ''),
                  escapes.join(''),
                ];
                return (
                  <tr>
                    <For each={cells}>
                      {(cell) => (
                        <td>
                          <code>{cell}</code>
                        </td>
                      )}
                    </For>
                  </tr>
                );
              }}
            </For>
          </tbody>
        </table>
        <Pager pages={pages} />
      </Section>
    </Show>
  );
}
