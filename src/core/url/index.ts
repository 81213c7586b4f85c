export { MAX_PORT } from './authority.ts';
export { domainName } from './domain-name.ts';
export { splitDomain, type DomainParts } from './domain.ts';
export { partText, setPart, type EditablePart } from './edit-part.ts';
export { appendPair, removePairs, setKey, setValue, spliceEncoded, swapPairs } from './edit.ts';
export { ENCODE_SETS } from './encode-part.ts';
export { getters, serializeOrigin, type UrlGetters } from './getters.ts';
export { serializeUrl } from './serialize.ts';
export { endsInANumber, parseIPv4, serializeIPv4 } from './ipv4.ts';
export { parseIPv6, serializeIPv6 } from './ipv6.ts';
export { normalizations } from './normalization.ts';
export {
  nameOf,
  paramLists,
  readParams,
  skipEntityRest,
  TEXT_DIRECTIVE,
  type Param,
  type ParamList,
} from './params.ts';
export { emptyUrl, parseUrl } from './parse.ts';
export {
  decodedKey,
  decodedValue,
  ENDS_IN_WORDS,
  hasValue,
  keySpan,
  plusIsSpace,
  queryPairs,
  repeatedKeys,
  splitPairs,
  valueSpan,
  type Pair,
} from './query.ts';
export { defaultPort, isSpecial, isWebScheme, SCRIPT_SCHEMES } from './schemes.ts';
export { tokenize } from './tokens.ts';
export type { Ipv4Failure, Ipv6Failure, ParsedUrl, ParseFailure, ParseResult, PartName, WarningCode } from './types.ts';
export { unicodeHost } from './unicode-host.ts';
