import { createMemo, Show, type Accessor, type JSX } from 'solid-js';
import type { ReadingInspection } from './answer/inspection.ts';
import type { Mark } from './box-tokens.ts';
import type * as details from './details/index.ts';
import type * as expert from './expert/index.ts';
import type { Parser } from './parser.ts';

type DrawDetails = (views: typeof details, inspection: Accessor<ReadingInspection>) => JSX.Element;

/** Draws details of the answer once both are there. */
export function detailViews(parser: Parser, draw: DrawDetails): JSX.Element {
  return (
    <Show when={parser.details() && parser.inspection()}>{(inspection) => draw(parser.details()!, inspection)}</Show>
  );
}

/** The same for a part or parameter, of which most need none. Once drawn they stay, since one may hold the focus. */
export function rowViews(parser: Parser, mark: Accessor<Mark>, draw: DrawDetails): JSX.Element {
  const isNeeded = createMemo((was) => was || parser.inspection()?.hasMoreOn(mark()));
  return <>{isNeeded() && detailViews(parser, draw)}</>;
}

export function expertViews(parser: Parser, draw: (views: typeof expert) => JSX.Element): JSX.Element {
  return (
    <Show when={parser.expert()} keyed>
      {(views) => draw(views)}
    </Show>
  );
}
