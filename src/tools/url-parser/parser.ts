import { createEffect, createMemo, untrack, type Accessor } from 'solid-js';
import { encodeComponent, percentDecode } from '../../core/encoding/index.ts';
import { accepted, refused } from '../../core/finding.ts';
import type { Inspector } from '../../core/inspect.ts';
import { readAsTyped } from '../../core/intake/index.ts';
import { applySplices, type Splice } from '../../core/text/index.ts';
import type { ParsedUrl } from '../../core/url/index.ts';
import { createTranslator } from '../../i18n/format.ts';
import type { ValuesOf } from '../../ui/inputs.ts';
import { useIsland } from '../../ui/island.tsx';
import { createSettled, INSTANT_LENGTH } from '../../ui/lazy.ts';
import { createOwnRules, type OwnRules } from '../../ui/own-rules/OwnRules.tsx';
import { createToolState, type ToolState } from '../../ui/tool-state.ts';
import type { ReadingInspection } from './answer/inspection.ts';
import { keepArrival } from './arrivals.ts';
import { BLANK, breakDown, type Breakdown } from './breakdown.ts';
import { INPUTS } from './inputs.ts';
import { createLazyParts, type LazyParts } from './lazy-parts.ts';
import type { ExampleAnswer, Overview, Place } from './overview.ts';
import type { InputRefusal, InputResult } from './repairs/read-input.ts';
import { createStartup, type Startup } from './startup.ts';

export interface Parser extends LazyParts {
  state: ToolState<ValuesOf<typeof INPUTS>>;
  ownRules: OwnRules;
  refusal: Accessor<InputRefusal | undefined>;
  /** `BLANK` for an empty box. */
  breakdown: Accessor<Breakdown | undefined>;
  /** For the current input only. */
  inspection: Accessor<ReadingInspection | undefined>;
  /** For any other text. */
  inspect(text: string): ReadingInspection | undefined;
  overview: Accessor<Overview | undefined>;
  place: Accessor<Place | undefined>;
  isBusy: Accessor<boolean>;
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
}

/** The parser's state. A valid URL's parts show at once; the answer, repairs and expert views arrive apart. */
export function createParser(example: ExampleAnswer | undefined): Parser {
  const { examples, locale, storageKey } = useIsland();
  const state = createToolState(INPUTS);
  const { values } = state;
  const asTyped = createMemo(() => (values.base ? undefined : readAsTyped(values.url)));

  const isExample = (): boolean => values.url === examples[0]?.values.url && !values.base;
  const startup = createStartup(isExample);
  const parts = createLazyParts(() => (asTyped() ? undefined : values.url), startup.cameWithInput);
  const { answer, sites, repairs, readers } = parts;
  const ownRules = createOwnRules(parts.allMessages);

  const canRepair = (): boolean => Boolean(repairs() && readers());
  const repaired = (url: string): InputResult =>
    canRepair() ? repairs()!.readInput({ url, base: values.base }, readers()!) : undefined;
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
  const rules = createMemo(() => answer()?.compileSaved(ownRules.saved.text()));

  function inspectionOf(current: Breakdown | undefined): ReadingInspection | undefined {
    if (!current || current === BLANK || !rules()) return undefined;
    const inspector: Inspector = {
      specialists: parts.details()?.SPECIALISTS,
      rules: rules()!,
      now: Date.now(),
      keep: new Set(keptIds()),
      inflate: parts.inflate,
    };
    // The messages that come later change nothing in it.
    return answer()!.inspectReading(current, inspector, locale, untrack(parts.messages)!);
  }
  const inspection = createMemo(() => inspectionOf(settled()));
  const place = createMemo(
    () => inspection() && sites()?.placeOf(inspection()!, createTranslator(locale, untrack(parts.messages)!)),
  );
  const isWhole = (): boolean => Boolean(place() && (parts.details() || !inspection()!.hasDetails));
  const prepared = createMemo(() => (isExample() && !isWhole() ? example : undefined));

  const isEdited = (): boolean => values.url === editedText || values.url === typedText;
  createEffect(() => {
    const isWatched = (asTyped() || canRepair()) && rules() && parts.details();
    if (!isWatched && !isExample() && !(values.url && isEdited())) keepArrival(storageKey, values.url);
  });

  function read(text: string): Breakdown | undefined {
    const reading = accepted((!values.base && readAsTyped(text)) || repaired(text));
    return reading && breakDown(reading);
  }

  function textAfter(subject: ParsedUrl, splices: Splice[]): string {
    const reading = breakdown()!;
    const isRepaired = subject === reading.url && reading.source.text !== reading.typed;
    return isRepaired ? repairs()!.editTyped(reading, splices, readers() ?? {}) : applySplices(subject.input, splices);
  }

  return {
    ...parts,
    state,
    ownRules,
    refusal: () => refused(result()),
    breakdown,
    inspection,
    inspect: (text) => inspectionOf(read(text)),
    overview: () => prepared()?.overview ?? inspection()?.overview,
    place: () => prepared()?.place ?? place(),
    isBusy: () =>
      startup.isFirstFrame() ||
      (!asTyped() && !canRepair()) ||
      (Boolean(accepted(result())) && !isWhole()) ||
      parts.isAwaited(),
    startup,
    areRowsHeld: () =>
      startup.isFirstFrame() || !settled() || (startup.cameWithInput && !answer() && !parts.loads.failed()),
    isEdited,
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
      return text === '' ? BLANK.url : read(text)?.url;
    },
    toggleRemoval(id) {
      const ids = keptIds().includes(id) ? keptIds().filter((each) => each !== id) : [...keptIds(), id];
      state.set({ keep: ids.map(encodeComponent).join(',') });
    },
  };
}
