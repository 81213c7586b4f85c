import { claimTime, decodeJwt, parseJson, type JsonValue } from '../encoding/index.ts';
import { MAX_JSON_DEPTH } from '../limits.ts';
import { cutValue, inside, lockedValue } from './node.ts';
import { shifted } from '../text/index.ts';
import type { Layer, ValueNode } from './types.ts';

const TIME_CLAIMS = new Set(['exp', 'iat', 'nbf']);

/** `offset` is where the text of `node` begins in the source that `json` was read from. */
function jsonLayer(node: ValueNode, json: JsonValue, offset: number, depth: number): Layer {
  const children = json.members.map((member) => {
    const quote = member.type === 'string' ? 1 : 0;
    const within = shifted({ start: member.start + quote, end: member.end - quote }, -offset);
    const child = cutValue(inside(node), within, quote ? 'json-string' : 'json-literal', 'member', member.name);
    const time = node.place === 'payload' && TIME_CLAIMS.has(member.name) ? claimTime(member) : undefined;
    if (time !== undefined) child.layer = { kind: 'timestamp', children: [], time };
    else if (member.members.length === 0) return child;
    else if (depth < MAX_JSON_DEPTH) child.layer = jsonLayer(child, member, member.start, depth + 1);
    else child.limit = 'depth';
    return child;
  });
  return { kind: 'json', children };
}

function openJwt(node: ValueNode): Layer | undefined {
  const jwt = decodeJwt(node.text);
  if (!jwt.ok) return undefined;
  const children = [lockedValue(node, jwt.header.json.text, 'jwt', 'header')];
  if (jwt.kind !== 'encrypted') children.push(lockedValue(node, jwt.payload.json.text, 'jwt', 'payload'));
  return { kind: 'jwt', children };
}

/** JSON or a JWT. Objects and arrays within come opened, being part of the same layer. */
export function openJson(node: ValueNode): Layer | undefined {
  if (node.text.startsWith('e')) return openJwt(node);
  const json = parseJson(node.text);
  return json && jsonLayer(node, json, 0, 1);
}
