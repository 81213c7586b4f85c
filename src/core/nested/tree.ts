import { MAX_INFLATED_BYTES, MAX_JSON_DEPTH, MAX_LAYERS } from '../limits.ts';
import type { ParsedUrl } from '../url/index.ts';
import { openPercent, openQuery, openUrl } from './escaped.ts';
import { openPacked } from './packed.ts';
import { openTimestamp } from './timestamp.ts';
import type { Budget, Layer, Limit, Openers, ValueNode } from './types.ts';
import { urlValues } from './values.ts';

export const LIMITS: Record<Limit, number> = {
  layers: MAX_LAYERS,
  inflated: MAX_INFLATED_BYTES,
  values: 100_000,
  depth: MAX_JSON_DEPTH,
};

/** Nothing opens without one of these, and most values have none. */
const PROMISING = /[A-Z%=/:[]|\d{10}/;
/** An object or an array that is not empty, or a JWT, which starts with a brace in Base64. */
const JSON_START = /^\s*(?:\{\s*"|\[\s*[-"{[\dtfn])|^e[wy]/;

function recognise(node: ValueNode, budget: Budget): Layer | Limit | undefined {
  if (!PROMISING.test(node.text)) return undefined;
  return (
    (node.place === 'data' && node.origin.coding === 'plain' ? openPercent(node) : undefined) ??
    openTimestamp(node) ??
    (JSON_START.test(node.text) ? budget.openJson(node) : undefined) ??
    openUrl(node) ??
    openQuery(node) ??
    openPercent(node) ??
    openPacked(node, budget)
  );
}

const holdsSomething = (node: ValueNode): boolean => Boolean(node.layer ?? node.limit);

/** `depth` counts the layers around the value. */
function open(node: ValueNode, depth: number, budget: Budget): void {
  if (node.layer) for (const member of node.layer.children) open(member, depth, budget);
  else if (!node.limit) attach(node, recognise(node, budget), depth, budget);
}

function attach(node: ValueNode, layer: Layer | Limit | undefined, depth: number, budget: Budget): void {
  if (!layer) return;
  if (typeof layer === 'string' || (depth >= MAX_LAYERS && layer.children.length > 0)) {
    node.limit = typeof layer === 'string' ? layer : 'layers';
    return;
  }
  for (const child of layer.children) open(child, depth + 1, budget);
  layer.children = layer.children.filter((child) => child.place !== 'path' || holdsSomething(child));
  const isBarePath = layer.url?.scheme === '' && !layer.url.host && layer.children.length === 0;
  if (isBarePath) attach(node, openPercent(node), depth, budget);
  else node.layer = layer;
}

/**
 * The values of a URL that hold something, each opened as far as it goes. Below a layer plain values are listed
 * too, except for path segments.
 */
export function openValues(url: ParsedUrl, openers: Openers): ValueNode[] {
  const budget = { ...openers, bytes: LIMITS.inflated, values: LIMITS.values };
  const values = urlValues(url);
  for (const value of values) open(value, 0, budget);
  return values.filter(holdsSomething);
}
