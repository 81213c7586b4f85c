import { createSignal, type Accessor, type JSX } from 'solid-js';
import type messages from '../../../../content/en/messages/utm-builder.json';
import { useText } from '../../../ui/island.tsx';
import { createLazyDialog } from '../../../ui/lazy-dialog.tsx';
import { loadLazyMessages } from '../../../ui/lazy.ts';
import type { ToolState } from '../../../ui/tool-state.ts';
import type { Built } from '../build.ts';
import type { Settings } from '../inputs.ts';
import type { Links } from '../links.ts';

/** The form that presets fill and check. */
export interface Builder {
  state: ToolState<Settings>;
  links: Accessor<Links>;
  built: Accessor<Built>;
  showsExample: Accessor<boolean>;
}

interface PresetParts {
  busy: Accessor<boolean>;
  isInUse: Accessor<boolean>;
  /** Opens the dialog. */
  Button(): JSX.Element;
  /** The dialog, and the preset in use. */
  View(): JSX.Element;
}

/** Saved presets. All but their button is loaded when it is first needed. */
export function createPresets(builder: Builder): PresetParts {
  const t = useText<typeof messages>();
  const [isInUse, setInUse] = createSignal(false);
  const { saved, busy, Button, dialog } = createLazyDialog(
    'presets',
    () => Promise.all([import('./PresetsView.tsx'), loadLazyMessages()]),
    ([, loadedMessages]) => loadedMessages,
  );
  return {
    busy,
    isInUse,
    Button: () => <Button label={t('presets')} />,
    View: () =>
      dialog(([{ PresetsView }], props) => (
        <PresetsView builder={builder} saved={saved} isOpen={props.isOpen} onOpen={props.onOpen} onInUse={setInUse} />
      )),
  };
}
