export {
  decodeJsonString,
  escapeLike,
  JSON_URL_ESCAPE,
  MARKDOWN_ESCAPE,
  readBackslash,
  SHELL_ESCAPE,
} from './backslashes.ts';
export { decodeBase64, encodeBase64 } from './base64.ts';
export { CHARSETS, decoderFor, type Charset } from './charsets.ts';
export { DEFANGED_MARK, DEFANGED_SCHEME, refang } from './defanging.ts';
export { decodeField, ENCODED_WORD } from './encoded-words.ts';
export { decodeEntities, ENTITY, readEntity } from './entities.ts';
export { loadFileDecoder } from './file-decoder.ts';
export { CALENDAR_LINES, lineEndOf, refold, unfold } from './folding.ts';
export { inflate, type Inflater } from './inflate.ts';
export { formatJson, jsonMember, parseJson, type JsonValue } from './json.ts';
export { claimTime, decodeJwt, type Jwt, type JwtRefusal, type ReadableJwt } from './jwt.ts';
export { readAnyEntity } from './named-entities.ts';
export {
  encodeComponent,
  encodeSet,
  escapeBeyondAscii,
  escapeByte,
  ESCAPED_CHARACTER,
  findBadEscape,
  percentDecode,
  percentDecodeMapped,
  percentEncode,
  STRAY_PERCENT,
  type BadEscape,
} from './percent.ts';
export {
  hasPlaceholder,
  holdsPartOfBlock,
  holdsStructure,
  maskPlaceholders,
  splitAtPlaceholders,
} from './placeholders.ts';
export {
  decodeQuotedPrintable,
  looksQuotedPrintable,
  QUOTED_PRINTABLE_LINES,
  QUOTED_PRINTABLE_URL_ESCAPE,
} from './quoted-printable.ts';
export { spliceBytes } from './splice-bytes.ts';
export { hasEscapeCharacter, TERMINAL_CONTROL, withoutControls } from './terminal.ts';
export { decodeUtf8, encodeUtf8 } from './utf8.ts';
