import { createEffect, createMemo, createSignal, on, type Accessor } from 'solid-js';
import { accepted, refused, type Refusal } from '../../core/finding.ts';
import { refuseLongText } from '../../core/limits.ts';
import type { Filter, LinkRow } from '../../core/table/index.ts';
import type { Messages } from '../../i18n/format.ts';
import { createJob, type JobState } from '../../ui/job.ts';
import { createLazy, createSettled, loadLazyMessages, type Lazy } from '../../ui/lazy.ts';
import { createReaders } from '../../ui/readers.ts';
import type { CleaningService, Summary, Task } from './worker.ts';
import type { ToolCodes } from './message-codes.ts';

/** Up to this length, text is cleaned between two keystrokes. */
const INSTANT_LENGTH = 20_000;

/** The first example, cleaned by the build. */
export interface Prepared extends Summary {
  input: string;
  rows: LinkRow[];
}

export interface Result extends Summary {
  /** False until its links have been looked at for warnings. */
  isChecked: boolean;
  rows(filter: Filter, from: number, count: number): LinkRow[] | Promise<LinkRow[]>;
  /** Missing for the example until the rules have arrived. */
  report?(from: number, count: number): BlobPart | Promise<BlobPart>;
}

interface Cleaner {
  result: Accessor<Result | undefined>;
  refusal: Accessor<Refusal<ToolCodes> | undefined>;
  busy: Accessor<boolean>;
  /** Those of the warnings. */
  messages: Accessor<Messages | undefined>;
  lazyParts: Lazy<unknown>[];
  job: JobState;
}

/** Cleans short text on the page, and long text and files in a worker. */
export function createCleaner(task: Accessor<Task>, example: Prepared): Cleaner {
  const engine = createLazy(() => import('./engine.ts'));
  const warnings = createLazy(
    () => Promise.all([import('./warnings.ts'), loadLazyMessages()]),
    () => engine.value() !== undefined,
  );
  const job = createJob<CleaningService>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const [outcome, setOutcome] = createSignal<Summary | Refusal<ToolCodes>>();
  const text = (): string | undefined => (typeof task().source === 'string' ? (task().source as string) : undefined);
  const isLong = (): boolean => (text()?.length ?? 0) > INSTANT_LENGTH;
  const shortText = createMemo(() => (isLong() ? undefined : text()));
  const tooLong = (): Refusal<ToolCodes> | undefined => refuseLongText(text() ?? '');

  createEffect(
    on(createSettled(task, isLong), (settled) => {
      job.stop();
      setOutcome();
      if (settled && shortText() === undefined && !tooLong()) job.start(settled, setOutcome);
    }),
  );

  const found = createMemo(() => engine.value()?.findFormat(shortText() ?? ''));
  const format = () => task().format || found()!;
  const readers = createReaders(
    () => engine.value()?.loadReaders,
    () => engine.value()?.readersFor(shortText() ?? '', format()) ?? [],
  );

  const savedRules = createMemo(() => task().savedRules);
  const rules = createMemo(() => engine.value()?.compileSaved(savedRules()));

  function onPage(input: string): Result | undefined {
    const [loaded, warn] = [engine.value(), warnings.value()?.[0].findWarnings];
    if (input === example.input && !task().format && !warn) {
      return {
        ...example,
        isChecked: true,
        rows: (filter) => (filter === 'all' || filter === 'clean' ? example.rows : []),
      };
    }
    if (!loaded || !readers.value()) return undefined;
    const how = {
      format: format(),
      readers: readers.value()!,
      lineRest: task().rest || undefined,
      rules: rules()!,
      warn,
    };
    const cleaned = accepted(loaded.cleanText(input, how))!;
    return {
      ...cleaned,
      found: found()!,
      isChecked: warn !== undefined,
      rows: (...page) => loaded.rowsOf(cleaned, ...page),
      report: (...stretch) => loaded.reportOf(cleaned, ...stretch),
    };
  }

  const result = createMemo((): Result | undefined => {
    if (shortText() !== undefined) return onPage(shortText()!);
    const summary = warnings.value() && accepted(outcome());
    return (
      summary && {
        ...summary,
        isChecked: true,
        rows: (...page) => job.ask('rows', ...page),
        report: (...stretch) => job.ask('report', ...stretch),
      }
    );
  });

  const refusal = (): Refusal<ToolCodes> | undefined => tooLong() ?? refused(outcome());
  const busy = (): boolean => !warnings.value() || !(result() || refusal() || job.state() === 'cancelled');
  return { result, refusal, busy, messages: () => warnings.value()?.[1], lazyParts: [engine, warnings, readers], job };
}
