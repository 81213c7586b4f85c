import { decodeJsonString, parseJson, type JsonValue } from '../encoding/index.ts';
import { MAX_TEXT_LENGTH } from '../limits.ts';
import { applySplices, derive, excerpt, type Span, type Splice } from '../text/index.ts';
import { escaped, withFields, type Field } from './fields.ts';
import { plainPair } from './plain-pair.ts';
import { join, type PiecedText } from './pieced.ts';

const LINK_NAME = /^(?:url|uri|href|link|location)$/i;

const isNested = ({ type }: JsonValue): boolean => type === 'object' || type === 'array';
const valuesOf = (member: JsonValue): JsonValue[] => (member.type === 'array' ? member.members : [member]);

/** For an object that holds a link: `{"next": "https://…"}`, `{"id": 7, "url": "https://…"}`, or an API's nested answer. */
function isAboutLink({ members }: JsonValue): boolean {
  const namesLink = ({ name, text }: JsonValue): boolean => LINK_NAME.test(name) && text.includes('://');
  return members.length === 1 || members.some(namesLink) || members.flatMap(valuesOf).some(isNested);
}

const stringAt = (source: string, { start, end }: Span): PiecedText =>
  derive(excerpt(source, { start: start + 1, end: end - 1 }), decodeJsonString);

/** Anything but a string is its own text, and `null` is empty. An edit that makes it no JSON turns it into a string. */
function valueAt(source: string, value: JsonValue): PiecedText {
  if (value.type === 'string') return stringAt(source, value);
  const { start, end } = value;
  const literal = excerpt(source, { start, end: value.type === 'null' ? start : end });
  const write = (splice: Splice): Splice => {
    const edited = applySplices(literal.text, [splice]);
    const staysLiteral = parseJson(edited)?.type === value.type && edited === edited.trim();
    return { start, end, insert: staysLiteral ? edited : JSON.stringify(edited) };
  };
  return { ...literal, write };
}

/** A member or an element with one comma: the one before it or, for the first, the one after it. */
function withComma(source: string, { members, start }: JsonValue, index: number): Span {
  const { end } = members[index]!;
  if (index > 0) return { start: members[index - 1]!.end, end };
  return { start: start + 1, end: members[1] ? source.indexOf(',', end) + 1 : end };
}

function fieldsOf(source: string, object: JsonValue): Field[] {
  return object.members.flatMap((member, index) => {
    const start = source.indexOf('"', object.members[index - 1]?.end ?? object.start);
    const key = escaped(stringAt(source, { start, end: source.lastIndexOf('"', member.start - 1) + 1 }));
    return valuesOf(member).map((value, place) => ({
      pair: join([key, '=', escaped(valueAt(source, value))]),
      whole: value === member ? withComma(source, object, index) : withComma(source, member, place),
    }));
  });
}

/** A JSON object as a query, in which an array repeats its key. */
export function fromJsonObject(text: string, holdsLink: boolean): PiecedText | undefined {
  const object = text.startsWith('{') ? parseJson(text) : undefined;
  if (!object || (holdsLink && isAboutLink(object))) return undefined;
  // A long key before a long array would be repeated without bound.
  const keysLength = object.members.reduce((sum, member) => sum + member.name.length * valuesOf(member).length, 0);
  const fields = keysLength > MAX_TEXT_LENGTH ? [] : fieldsOf(text, object);
  if (fields.length === 0) return undefined;
  const { end } = object.members.at(-1)!;
  return withFields(excerpt(text, { start: 0, end: 0 }), fields, (pair) => {
    const [key, value] = plainPair(pair).map((plain) => JSON.stringify(plain));
    return { start: end, end, insert: `, ${key}: ${value}` };
  });
}
