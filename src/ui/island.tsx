import { createContext, useContext, type Component, type JSX } from 'solid-js';
import type common from '../../content/en/messages/common.json';
import type { LinkValues } from '../core/deep-link.ts';
import { createTranslator, type Messages, type Translator } from '../i18n/format.ts';

export interface Example {
  label: string;
  values: LinkValues;
}

/** What the page hands to any tool's island. */
export interface IslandProps {
  id: string;
  locale: string;
  messages: Messages;
  /** The file with the tool's `fetchedMessages`. */
  messagesUrl?: string;
  /** This tool and its related ones, by id. */
  tools: Record<string, { name: string; href: string }>;
  /** The address of the parameter reference. */
  referenceHref: string;
  /** The first is shown in the HTML. */
  examples: Example[];
  /** Where the tab keeps the input. Another site's frame has none. */
  storageKey?: string;
  /** Set away from the tool's own page: only the section that it names starts open. */
  compact?: string;
  /** In another site's frame: the label of the link that opens the input in the full tool. */
  credit?: string;
}

interface Island extends IslandProps {
  t: Translator;
}

const IslandContext = createContext<Island>();

/** Makes the component that a tool's page hydrates. `View` receives the same props. */
export function defineIsland<Props extends IslandProps>(View: Component<Props>): Component<Props> {
  return (props) => {
    // eslint-disable-next-line solid/reactivity -- an island's props never change
    const island = { ...props, t: createTranslator(props.locale, props.messages) };
    return (
      <IslandContext.Provider value={island}>
        <View {...props} />
      </IslandContext.Provider>
    );
  };
}

export function useIsland(): Island {
  return useContext(IslandContext)!;
}

export type TextOf<Namespace> = Translator<Extract<keyof (Namespace & typeof common), string>>;

/** The island's translator, typed by the English files of the namespaces that the caller uses. */
export function useText<Namespace = unknown>(): TextOf<Namespace> {
  return useIsland().t as TextOf<Namespace>;
}

/** Lets the parts inside also use messages that arrive later. */
export function WithMessages(props: { messages?: Messages; children: JSX.Element }): JSX.Element {
  const island = useIsland();
  const t = createTranslator(island.locale, island.messages, () => props.messages);
  return <IslandContext.Provider value={{ ...island, t }}>{props.children}</IslandContext.Provider>;
}
