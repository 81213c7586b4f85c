import { createSignal } from 'solid-js';
import { partText, setPart, type EditablePart, type ParsedUrl } from '../../core/url/index.ts';
import type { Parser } from './parser.ts';

export interface PartEditor {
  text(part: EditablePart): string;
  /** Whether the link cannot hold what the part's box does, as with a port before there is a host. */
  isWaiting(part: EditablePart): boolean;
  /** Whether the link has this part, or it was added or edited here. */
  isShown(part: EditablePart): boolean;
  /** A `mailto:` link, for one, has no room for a host or what goes with it. */
  isPossible(part: EditablePart): boolean;
  type(part: EditablePart, typed: string, caret?: number, isTyping?: boolean): void;
  /** The focus has left the part's box. */
  leave(part: EditablePart): void;
}

interface Draft {
  /** What the box holds, where that is not the part. */
  text?: string;
  isWaiting?: boolean;
  /** The part before this run of typing, to which the link goes back: `70000` must not leave the port `7000`. */
  before?: string;
}

type Drafts = Partial<Record<EditablePart, Draft>>;

/** Typed into the host's box, `localhost:3000` fills the port too. */
const HOST_AND_PORT = /^(localhost|[^:,[.]*\.[^:,]*|\[.*\]):(\d*)$/i;

export function createPartEditor(parser: Parser): PartEditor {
  const { values } = parser.state;
  // Tied to the input that they were made for, so that a paste or an undo ends them.
  const [touched, setTouched] = createSignal<{ input: string; drafts: Drafts }>();
  const drafts = (): Drafts => (touched()?.input === values.url ? touched()!.drafts : {});

  /** What a relative URL takes from its base is edited in the URL that it resolves to. */
  function subject(part: EditablePart): ParsedUrl {
    const { url, whole } = parser.breakdown()!;
    return url.spans[part] || part === 'fragment' ? url : whole;
  }

  function write(part: EditablePart, typed: string, step?: string, caret?: number): boolean {
    const url = subject(part);
    if (typed === partText(url, part)) return true;
    const splice = setPart(url, part, typed, (change) => parser.readAfter(url, change), caret);
    if (splice) parser.edit(url, [splice], step);
    return splice !== undefined;
  }

  function writeAll(part: EditablePart, typed: string, step: string, caret?: number): boolean {
    const [, host, port] = (part === 'host' && HOST_AND_PORT.exec(typed)) || [];
    return host ? write('host', host, step) && write('port', port!, step) : write(part, typed, step, caret);
  }

  const keep = (next: Drafts): unknown => setTouched({ input: values.url, drafts: next });

  return {
    text: (part) => drafts()[part]?.text ?? partText(subject(part), part),
    isWaiting: (part) => drafts()[part]?.isWaiting === true,
    isShown: (part) => part in drafts() || subject(part).spans[part] !== undefined,
    isPossible: (part) => /scheme|path|fragment/.test(part) || !subject(part).opaquePath || !subject(part).path,
    type(part, typed, caret, isTyping) {
      const step = isTyping ? part : `${part} ${parser.state.revision()}`;
      const next = { ...drafts() };
      const before = next[part]?.before ?? partText(subject(part), part);
      const isWaiting = !writeAll(part, typed, step, caret);
      if (isWaiting) write(part, before, step);
      next[part] = { before, isWaiting, text: isWaiting || part === 'host' ? typed : undefined };
      for (const [other, draft] of Object.entries(next) as [EditablePart, Draft][])
        if (other !== part && draft.isWaiting && writeAll(other, draft.text!, step)) next[other] = {};
      keep(next);
    },
    leave(part) {
      if (drafts()[part] && !drafts()[part]!.isWaiting) keep({ ...drafts(), [part]: {} });
    },
  };
}
