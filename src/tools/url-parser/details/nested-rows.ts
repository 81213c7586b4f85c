import type { Layer, ValueNode } from '../../../core/nested/index.ts';

export interface NestedRow {
  node: ValueNode;
  depth: number;
  /** False for a JSON object, which the rows below it spell out. */
  showsText: boolean;
}

/** A wrapping whose content has rows of its own gets none, so that Base64 of JSON is one step: `Base64 → JSON`. */
export function layersOf({ layer }: ValueNode): Layer[] {
  if (!layer) return [];
  const [content] = layer.children;
  const isPassedOver = content?.place === 'content' && content.layer?.kind !== 'url' && content.layer?.children.length;
  return isPassedOver ? [layer, ...layersOf(content)] : [layer];
}

/** All that lies below these values, in reading order. */
export function nestedRows(nodes: readonly ValueNode[], depth = 0, rows: NestedRow[] = []): NestedRow[] {
  for (const parent of nodes)
    for (const node of layersOf(parent).at(-1)?.children ?? []) {
      const isObject = node.layer?.kind === 'json' && /^(?:packed|json-literal)$/.test(node.origin.coding);
      rows.push({ node, depth, showsText: !isObject || node.layer!.children.length === 0 });
      nestedRows([node], depth + 1, rows);
    }
  return rows;
}
