import type { MappedText, Span, Splice } from '../text/index.ts';

/** What the words after a link that starts a line are: the rest of its last value, or a label. */
export type LineRest = 'link' | 'label';

/** A stretch that has to be written anew when something in it changes, such as a mail's Base64 part. */
export interface Part extends Span {
  /** What its links are located in. */
  text: string;
  /** Whether `text` is decoded, so that its positions say nothing about the input's. */
  isPacked: boolean;
  write(splices: Splice[]): string;
  /** The packed, attached mail whose text it is a stretch of, where it is not one of the input. */
  outer?: Part;
}

export interface FoundLink {
  /** The link without the escapes of its format, located in the input or in its part's text. */
  source: MappedText;
  /** Where in `source.text` the link may really end. Its length means that it may go on. */
  doubts: readonly number[];
  /** Whether `LineRest` decides, or has decided, where it ends. */
  isOpenLine?: boolean;
  /** A `target` is where a click leads, a `resource` is loaded by a page, and a `label` is only shown. */
  role?: 'target' | 'resource' | 'label';
  /** The words that are shown for a target. */
  label?: string;
  /** The address in a `<base>` above it. */
  base?: string;
  /** The terminal controls inside it, in order and located as `source` is. No change may take them. */
  controls?: Span[];
  part?: Part;
}

/** What every reader is given besides its text. */
export interface Scan {
  readers: Readers;
  lineRest?: LineRest;
  /** Also gives addresses that hold nothing to clean, such as `href="/about"`. */
  everyAddress?: boolean;
  /** The text is known to hold more than links, even on a line without spaces. */
  isSentence?: boolean;
  /** How many formats lie around this one. */
  depth: number;
  /** The innermost part that the text lies in. */
  part?: Part;
  /** Receives the links in the order of the text. */
  found(link: FoundLink): void;
}

export type Reader = (region: MappedText, scan: Scan) => void;

/** The readers that bring a library, and so are loaded only when their format is met. */
export interface Readers extends Partial<Record<'markup' | 'markdown' | 'json' | 'mail', Reader>> {
  table?(region: MappedText, scan: Scan, separator: string, sample: string): void;
}

export const NO_DOUBTS: readonly number[] = [];

/** A scan whose links lie in a part, unless they lie in one further in. */
export function inPart(scan: Scan, own: Part): Scan {
  const part = { ...own, outer: scan.part };
  return { ...scan, part, found: (link) => scan.found(Object.assign(link, { part: link.part ?? part })) };
}
