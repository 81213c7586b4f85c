import { batch, createEffect, createMemo, createSignal, on, type Accessor } from 'solid-js';
import type { Refusal } from '../../core/finding.ts';
import { refuseLongText } from '../../core/limits.ts';
import type { Query, TableProgress, TableRow } from '../../core/table/index.ts';
import type { Messages } from '../../i18n/format.ts';
import { createJob, type Job, type JobState } from '../../ui/job.ts';
import { createLazy, createSettled, loadLazyMessages, type Lazy } from '../../ui/lazy.ts';
import type { LoadRows } from '../../ui/link-list/window.ts';
import { createSteps } from '../../ui/steps.ts';
import { typedEarly } from '../../ui/typed-early.ts';
import type { ToolCodes } from './message-codes.ts';
import type { Reading, Snapshot, Task } from './reading.ts';
import type { TableService } from './service.ts';

/** Up to this length, text is read between two keystrokes. */
const INSTANT_LENGTH = 20_000;

export type Ask = Job<TableService>['ask'];

/** With `rows` it is a snapshot: the example, or the start of input that is still being read. */
export type Shown = Pick<Snapshot, 'reading'> & ({ rows: Snapshot['rows']; ask?: never } | { ask: Ask; rows?: never });

/** The first example, read by the build. */
export interface Prepared extends Snapshot {
  input: string;
}

/** A snapshot has only its own rows, in the order of the input. */
export function rowsFrom(shown: Shown | undefined, query: Query): LoadRows<TableRow> {
  const rows = shown?.rows ?? [];
  return (from, count) => shown?.ask?.('page', query, from, count) ?? { total: rows.length, rows: rows.slice(from) };
}

interface Table {
  shown: Accessor<Shown | undefined>;
  progress: Accessor<TableProgress | undefined>;
  refusal: Accessor<Refusal<ToolCodes> | undefined>;
  /** Whether what is shown is not yet all, or not for the current task. */
  busy: Accessor<boolean>;
  engine: Lazy<[typeof import('./engine.ts'), Messages]>;
  reading: Accessor<JobState>;
  checking: JobState;
}

/** Reads short text on the page, and long text and files in a worker. Findings follow a step at a time. */
export function createTable(task: Accessor<Task>, example: Prepared): Table {
  const firstRows = createLazy(() => import('./first-rows.ts'));
  // After the first rows, whose time and bandwidth it would take.
  const engine = createLazy(
    () => Promise.all([import('./engine.ts'), loadLazyMessages()]),
    () => Boolean(firstRows.value()) || firstRows.failed(),
  );
  const job = createJob<TableService>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const onPage = createSteps();
  const checking = createSteps();
  // An example that is about to give way is not worth hydrating.
  const [shown, setShown] = createSignal<Shown | undefined>(typedEarly() ? undefined : example);
  const [progress, setProgress] = createSignal<TableProgress | undefined>(example.reading.progress);
  const [refusal, setRefusal] = createSignal<Refusal<ToolCodes>>();
  const [answered, setAnswered] = createSignal<Task>();
  const isShort = ({ source }: Task): boolean => typeof source === 'string' && source.length <= INSTANT_LENGTH;
  const settled = createSettled(task, () => !isShort(task()) && typeof task().source === 'string');
  let shownSource: Task['source'] = example.input;

  function show(next?: Shown, refused?: Refusal<ToolCodes>): void {
    batch(() => {
      setShown(next);
      setProgress(next?.reading.progress);
      setRefusal(refused);
    });
  }

  async function checkAll(ask: Ask, goesOn: (share: number) => boolean): Promise<void> {
    for (let step = progress()!; !step.overview;) {
      step = await ask('check');
      if (!goesOn(step.share)) return;
      if (step.overview) setProgress(step);
    }
  }

  function finish(done: Task, outcome: Reading | Refusal<ToolCodes>, ask?: Ask): void {
    batch(() => {
      setAnswered(done);
      if (!outcome.ok) return show(undefined, outcome);
      show({ reading: outcome, ask: ask! });
      checking.run((goesOn) => checkAll(ask!, goesOn));
    });
  }

  function readOnPage(current: Task, service: TableService): void {
    const ask = (async (name: keyof TableService, ...args: never[]) =>
      Reflect.apply(service[name], service, args)) as Ask;
    onPage.run(async () => {
      const outcome = await service.start(current);
      if (current === task()) finish(current, outcome, ask);
    });
  }

  createEffect(
    on([settled, engine.value], ([current, loaded]) => {
      for (const work of [job, onPage, checking]) work.stop();
      // While typing, or after a choice in a menu, the old table stays until the new one is there.
      if (task().source !== shownSource && !isShort(task())) show();
      shownSource = task().source;
      if (!current || !loaded) return;
      const tooLong = typeof current.source === 'string' && refuseLongText(current.source);
      if (tooLong) finish(current, tooLong);
      else if (isShort(current)) readOnPage(current, loaded[0].createService());
      else
        job.start(
          current,
          (outcome) => finish(current, outcome, job.ask),
          (first: Snapshot) => shown() ?? show(first),
        );
    }),
  );

  createEffect(
    on([task, firstRows.value, firstRows.failed], async ([current, loaded, hasFailed]) => {
      if (engine.value() || !isShort(current)) return;
      if (current.source === example.input) return show(example);
      if (hasFailed) show();
      if (!loaded) return;
      // Where a format's reader fails to load, the engine says so.
      const first = await loaded.firstRowsOf(current.source as string, current).catch(() => undefined);
      if (current === task() && !answered()) show(first);
    }),
  );

  // The table of an earlier task went with its worker.
  createEffect(on(job.state, (state) => (state === 'cancelled' || state === 'failed') && shown()?.ask && show()));

  const isCancelled = (): boolean => job.state() === 'cancelled' || checking.state() === 'cancelled';
  const busy = (): boolean => !isCancelled() && (answered() !== task() || !(refusal() || progress()?.overview));
  const reading = createMemo(() => (isShort(task()) ? onPage : job));
  return { shown, progress, refusal, busy, engine, reading, checking };
}
