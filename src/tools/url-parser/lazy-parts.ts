import { createMemo, createSignal, type Accessor } from 'solid-js';
import type { Inflater } from '../../core/encoding/index.ts';
import type { Readers } from '../../core/extract/index.ts';
import type { Messages } from '../../i18n/format.ts';
import { useIsland } from '../../ui/island.tsx';
import { createLazy, fetchMessages, loadLazyMessages, type Lazy } from '../../ui/lazy.ts';
import { createReaders } from '../../ui/readers.ts';

/** What the parser loads after its page. Each part has a value once its messages are there too. */
export interface LazyParts {
  /** Those that have come so far. */
  messages: Accessor<Messages | undefined>;
  allMessages: Accessor<Messages | undefined>;
  answer: Accessor<typeof import('./answer/index.ts') | undefined>;
  sites: Accessor<typeof import('./sites.ts') | undefined>;
  details: Accessor<typeof import('./details/index.ts') | undefined>;
  repairs: Accessor<typeof import('./repairs/index.ts') | undefined>;
  readers: Accessor<Readers | undefined>;
  /** Asking for it makes the tool wait for it. */
  expert: Accessor<typeof import('./expert/index.ts') | undefined>;
  /** So does calling this, which gives nothing until it has loaded. */
  inflate: Inflater;
  isAwaited: Accessor<boolean>;
  /** Whether the answer's files are there, so that less urgent ones may load. */
  isAnswered: Accessor<boolean>;
  loads: Pick<Lazy<unknown>, 'failed' | 'retry'>;
}

/** `toRepair` is the input while it is no valid URL as typed. */
export function createLazyParts(toRepair: Accessor<string | undefined>, cameWithInput: boolean): LazyParts {
  const { messagesUrl } = useIsland();
  const [isExpertAwaited, setExpertAwaited] = createSignal(false);
  const [isInflaterAwaited, setInflaterAwaited] = createSignal(false);
  const needsRepair = (): boolean => toRepair() !== undefined;

  const answerMessages = createLazy(loadLazyMessages);
  const answer = createLazy(() => import('./answer/index.ts'));
  const sites = createLazy(() => import('./sites.ts'));
  // Asked for any sooner, they would take the line from the suffix list.
  const areDetailsDue = (): boolean => !cameWithInput || Boolean(answer.value());
  const details = createLazy(() => import('./details/index.ts'), areDetailsDue);
  const otherMessages = createLazy(
    () => fetchMessages(messagesUrl!),
    () => needsRepair() || areDetailsDue(),
  );
  const isAnswered = (): boolean => [answer, sites, details, otherMessages].every(({ value }) => value());
  const repairs = createLazy(
    () => import('./repairs/index.ts'),
    () => needsRepair() || isAnswered(),
  );
  const expert = createLazy(
    () => import('./expert/index.ts'),
    () => isExpertAwaited() || isAnswered(),
  );
  const inflater = createLazy(() => import('../../core/encoding/inflate.ts'), isInflaterAwaited);
  const readers = createReaders(
    () => repairs.value()?.loadReaders,
    () => (needsRepair() && repairs.value()?.readersFor(toRepair()!)) || [],
  );
  const lazies = [answerMessages, otherMessages, answer, sites, details, repairs, expert, inflater, readers];

  const messages = createMemo(() => answerMessages.value() && { ...answerMessages.value(), ...otherMessages.value() });
  const allMessages = (): Messages | undefined => otherMessages.value() && messages();
  // An export must not be made of an answer that lacks its site or its findings.
  const wholeExpert = () => (isAnswered() && allMessages() ? expert.value() : undefined);

  return {
    messages,
    allMessages,
    answer: () => answerMessages.value() && answer.value(),
    sites: sites.value,
    details: () => allMessages() && details.value(),
    repairs: () => allMessages() && repairs.value(),
    readers: readers.value,
    expert() {
      setExpertAwaited(true);
      return wholeExpert();
    },
    inflate(packed, budget) {
      setInflaterAwaited(true);
      return inflater.value()?.inflate(packed, budget);
    },
    isAwaited: () => (isExpertAwaited() && !wholeExpert()) || (isInflaterAwaited() && !inflater.value()),
    isAnswered,
    loads: {
      failed: () => lazies.some((lazy) => lazy.failed()),
      retry: () => lazies.filter((lazy) => lazy.failed()).forEach((lazy) => lazy.retry()),
    },
  };
}
