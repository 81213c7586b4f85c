export { COMPRESSED_START } from './compressed.ts';
export { editValue } from './edit.ts';
export { openJson } from './json.ts';
export { flatten } from './node.ts';
export { LIMITS, openValues } from './tree.ts';
export type { Layer, LayerKind, ValueNode } from './types.ts';
export { declaresBase64, urlValues } from './values.ts';
export { indentXml } from './xml.ts';
