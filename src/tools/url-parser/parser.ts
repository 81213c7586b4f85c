import { createMemo, createSignal, type Accessor } from 'solid-js';
import { encodeComponent, percentDecode } from '../../core/encoding/index.ts';
import { accepted, refused } from '../../core/finding.ts';
import { readAsTyped } from '../../core/intake/index.ts';
import { applySplices, type Splice } from '../../core/text/index.ts';
import type { ParsedUrl } from '../../core/url/index.ts';
import type { Messages } from '../../i18n/format.ts';
import type { ValuesOf } from '../../ui/inputs.ts';
import { useIsland } from '../../ui/island.tsx';
import {
  createLazy,
  createSettled,
  fetchMessages,
  loadLazyMessages,
  INSTANT_LENGTH,
  type Lazy,
} from '../../ui/lazy.ts';
import { createOwnRules, type OwnRules } from '../../ui/own-rules/OwnRules.tsx';
import { createReaders } from '../../ui/readers.ts';
import { createToolState, type ToolState } from '../../ui/tool-state.ts';
import type * as answerPart from './answer/index.ts';
import type { ReadingInspection } from './answer/inspection.ts';
import type { ParserInspector } from './answer/overview-of.ts';
import { BLANK, breakDown, type Breakdown } from './breakdown.ts';
import type * as detailsPart from './details/index.ts';
import type * as expertPart from './expert/index.ts';
import { INPUTS } from './inputs.ts';
import type { Overview } from './overview.ts';
import type * as repairsPart from './repairs/index.ts';
import type { InputRefusal, InputResult } from './repairs/read-input.ts';
import { createStartup, type Startup } from './startup.ts';

export interface Parser {
  state: ToolState<ValuesOf<typeof INPUTS>>;
  ownRules: OwnRules;
  refusal: Accessor<InputRefusal | undefined>;
  /** `BLANK` for an empty box. */
  breakdown: Accessor<Breakdown | undefined>;
  /** For the current input only. */
  inspection: Accessor<ReadingInspection | undefined>;
  overview: Accessor<Overview | undefined>;
  isBusy: Accessor<boolean>;
  /** Whether the answer's files are there, so that less urgent ones may load. */
  isAnswered: Accessor<boolean>;
  startup: Startup;
  /** Whether later rows wait: in the first frame, and for the answer of a deep link or a very long one. */
  areRowsHeld: Accessor<boolean>;
  /** Whether the input came from a change made here, and not from a paste, an undo or a link. */
  isEdited(): boolean;
  /** What else changes with the box's text. */
  retyped(url: string, isTyping: boolean): { url: string; keep?: string };
  /** `subject` is the breakdown's `url` or its `whole`, which then takes the place of the input. */
  edit(subject: ParsedUrl, splices: Splice[], step?: string): void;
  /** The URL that such an edit would give. */
  readAfter(subject: ParsedUrl, splice: Splice): ParsedUrl | undefined;
  toggleRemoval(id: string): void;
  // The lazy parts. Each has a value once its messages are there too.
  messages: Accessor<Messages | undefined>;
  answer: Accessor<typeof answerPart | undefined>;
  details: Accessor<typeof detailsPart | undefined>;
  repairs: Accessor<typeof repairsPart | undefined>;
  /** Asking for it makes the tool wait for it. */
  expert: Accessor<typeof expertPart | undefined>;
  loads: Pick<Lazy<unknown>, 'failed' | 'retry'>;
}

/** The parser's state. A valid URL's parts show at once; the answer, repairs and expert views arrive apart. */
export function createParser(exampleOverview: Overview | undefined): Parser {
  const { examples, locale, messagesUrl } = useIsland();
  const state = createToolState(INPUTS);
  const { values } = state;
  const asTyped = createMemo(() => (values.base ? undefined : readAsTyped(values.url)));

  const isExample = (): boolean => values.url === examples[0]?.values.url && !values.base;
  const startup = createStartup(isExample);
  const [isExpertAwaited, setExpertAwaited] = createSignal(false);
  const [isInflaterAwaited, setInflaterAwaited] = createSignal(false);
  const answerMessages = createLazy(loadLazyMessages);
  const answer = createLazy(() => import('./answer/index.ts'));
  // Asked for here and not from the head, so that it comes last: the rest of the answer is drawn meanwhile.
  const sites = createLazy(() => import('./sites.ts'));
  const areDetailsDue = (): boolean => !startup.cameWithInput || Boolean(answer.value());
  const details = createLazy(() => import('./details/index.ts'), areDetailsDue);
  const otherMessages = createLazy(
    () => fetchMessages(messagesUrl!),
    () => !asTyped() || areDetailsDue(),
  );
  const messages = createMemo(() => answerMessages.value() && { ...answerMessages.value(), ...otherMessages.value() });
  const hasAllMessages = (): boolean => Boolean(answerMessages.value() && otherMessages.value());
  const isAnswered = (): boolean => Boolean(answer.value() && sites.value());
  const repairs = createLazy(
    () => import('./repairs/index.ts'),
    () => !asTyped() || isAnswered(),
  );
  const expert = createLazy(
    () => import('./expert/index.ts'),
    () => isExpertAwaited() || isAnswered(),
  );
  const inflater = createLazy(() => import('../../core/encoding/inflate.ts'), isInflaterAwaited);
  const readers = createReaders(
    () => repairs.value()?.loadReaders,
    () => (asTyped() ? [] : (repairs.value()?.readersFor(values.url) ?? [])),
  );
  const lazies = [answerMessages, otherMessages, answer, sites, details, repairs, expert, inflater, readers];
  const ownRules = createOwnRules(() => otherMessages.value() && messages());

  const canRepair = (): boolean => Boolean(repairs.value() && readers.value() && hasAllMessages());
  const repaired = (url: string): InputResult =>
    canRepair() ? repairs.value()!.readInput({ url, base: values.base }, readers.value()!) : undefined;
  const result = createMemo(() => asTyped() ?? repaired(values.url));

  let editedText: string | undefined;
  let typedText: string | undefined;
  const breakdown = createMemo((before: Breakdown | undefined) => {
    const reading = accepted(result());
    if (reading || result()) return reading && breakDown(reading);
    // A cell must outlive its own keystroke, also while a reader for the new text loads.
    return values.url.trim() === '' ? BLANK : values.url === editedText ? before : undefined;
  });

  const settled = createSettled(breakdown, () => values.url.length > INSTANT_LENGTH && values.url !== editedText);
  const keptIds = createMemo(() => values.keep.split(',').flatMap((id) => (id ? percentDecode(id) : [])));
  const rules = createMemo(() => answer.value()?.compileSaved(ownRules.saved.text()));
  const inspection = createMemo(() => {
    const current = settled();
    if (!current || current === BLANK || !answerMessages.value() || !rules()) return undefined;
    const inspector: ParserInspector = {
      siteFindings: () => [],
      ...sites.value(),
      rules: rules()!,
      now: Date.now(),
      keep: new Set(keptIds()),
      // Only a link with something compressed in it waits for this, and is inspected again then.
      inflate(packed, budget) {
        setInflaterAwaited(true);
        return inflater.value()?.inflate(packed, budget);
      },
    };
    return answer.value()!.inspectReading(current, inspector, locale, answerMessages.value()!);
  });

  const isInspected = (): boolean => Boolean(inspection() && sites.value());

  function textAfter(subject: ParsedUrl, splices: Splice[]): string {
    const reading = breakdown()!;
    const isRepaired = subject === reading.url && reading.source.text !== reading.typed;
    return isRepaired
      ? repairs.value()!.editTyped(reading, splices, readers.value() ?? {})
      : applySplices(subject.input, splices);
  }

  const withMessages = <Part>(part: Lazy<Part>): Part | undefined => (hasAllMessages() ? part.value() : undefined);

  return {
    state,
    ownRules,
    refusal: () => refused(result()),
    breakdown,
    inspection,
    overview: () => (isExample() && !isInspected() ? exampleOverview : inspection()?.overview),
    isAnswered,
    isBusy: () =>
      startup.isFirstFrame() ||
      (!asTyped() && !canRepair()) ||
      (Boolean(accepted(result())) && !isInspected()) ||
      (Boolean(inspection()?.hasDetails) && !withMessages(details)) ||
      (isExpertAwaited() && !withMessages(expert)) ||
      (isInflaterAwaited() && !inflater.value()),
    startup,
    areRowsHeld: () =>
      startup.isFirstFrame() || !settled() || (startup.cameWithInput && !answer.value() && !answer.failed()),
    isEdited: () => values.url === editedText || values.url === typedText,
    retyped(url, isTyping) {
      typedText = isTyping ? url : undefined;
      return isTyping ? { url } : { url, keep: '' };
    },
    edit(subject, splices, step) {
      editedText = textAfter(subject, splices);
      state.set({ url: editedText }, step);
    },
    readAfter(subject, splice) {
      const text = textAfter(subject, [splice]);
      return text === '' ? BLANK.url : accepted((!values.base && readAsTyped(text)) || repaired(text))?.url;
    },
    toggleRemoval(id) {
      const ids = keptIds().includes(id) ? keptIds().filter((each) => each !== id) : [...keptIds(), id];
      state.set({ keep: ids.map(encodeComponent).join(',') });
    },
    messages,
    answer: () => answerMessages.value() && answer.value(),
    details: () => withMessages(details),
    repairs: () => withMessages(repairs),
    expert() {
      setExpertAwaited(true);
      // An export must not be made of an answer that lacks its site.
      return sites.value() && withMessages(expert);
    },
    loads: {
      failed: () => lazies.some((lazy) => lazy.failed()),
      retry: () => lazies.filter((lazy) => lazy.failed()).forEach((lazy) => lazy.retry()),
    },
  };
}
