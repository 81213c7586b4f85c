import type { Inflater } from '../encoding/index.ts';
import type { Span } from '../text/index.ts';
import type { ParsedUrl } from '../url/index.ts';

/**
 * Where a value sits in its parent. A `directive` is a text fragment (after `:~:`), a `member` belongs to JSON,
 * `header` and `payload` to a JWT, and `content` is all that a percent, Base64 or deflate layer decodes to.
 */
export type Place = 'query' | 'fragment' | 'directive' | 'path' | 'data' | 'member' | 'header' | 'payload' | 'content';

export type LayerKind = 'url' | 'query' | 'percent' | 'json' | 'base64' | 'jwt' | 'deflate' | 'timestamp';

/** Why a value was left closed. Its message key is `limit.<limit>`, which takes `{max}` from `LIMITS`. */
export type Limit = 'layers' | 'inflated' | 'values' | 'depth';

/** What a value's text turned out to be. `deflate` includes the Base64 around the compressed bytes. */
export interface Layer {
  kind: LayerKind;
  /** None for a timestamp, or for a URL that carries no values. */
  children: ValueNode[];
  /** For a timestamp: epoch milliseconds. */
  time?: number;
  /** For a URL, parsed from the value's text. A relative one has an empty scheme. */
  url?: ParsedUrl;
}

/**
 * How a value is written in its parent: `form` is `percent` with a plus sign for a space, `json-literal` is any JSON
 * but a string, and `packed` has no character of its own there (Base64, deflate).
 */
export type Coding = 'plain' | 'percent' | 'form' | 'json-string' | 'json-literal' | 'packed';

/** A value as it stands in the text of its parent, or in `url.input` when it has none. */
export interface Origin extends Span {
  parent: ValueNode | undefined;
  raw: string;
  coding: Coding;
  /** How a `packed` value is written, when it is in Base64 alone and so can be packed again. */
  base64?: { urlSafe: boolean; padded: boolean };
}

export interface ValueNode {
  /** A key, a JSON member's name or index, or a data URL's media type. May be empty. */
  label: string;
  place: Place;
  /** Decoded as far as this level. */
  text: string;
  /** Where it lies in `url.input`; below a packed layer, where the packed value does. */
  span: Span;
  layer?: Layer;
  /** Set instead of `layer`. */
  limit?: Limit;
  /** Whether `editValue` takes it. */
  editable: boolean;
  /** The layer around it that cannot be written again. */
  lockedBy?: 'jwt' | 'deflate';
  origin: Origin;
}

/** These bring a library each. They are passed in, so that a page can load them late. */
export interface Openers {
  inflate: Inflater;
  openJson(node: ValueNode): Layer | undefined;
}

/** What is left to spend on decompressed data, for the whole URL. */
export interface Budget extends Openers {
  bytes: number;
  values: number;
}
