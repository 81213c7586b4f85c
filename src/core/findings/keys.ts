import { intendedUtmKey, UTM_KEYS } from '../campaigns/index.ts';
import type { Finding } from '../finding.ts';
import {
  decodedKey,
  decodedValue,
  keySpan,
  plusIsSpace,
  queryPairs,
  removePairs,
  repeatedKeys,
  type Pair,
  type ParsedUrl,
} from '../url/index.ts';
import { shorten } from '../text/index.ts';
import type { CheckCodes } from '../codes.ts';

interface Parameter extends Pair {
  key: string;
}

function wrongUtmKeys(parameters: Parameter[]): Finding<CheckCodes>[] {
  const odd = parameters.filter(({ key }) => intendedUtmKey(key));
  if (odd.length === 0) return [];
  const present = new Set(parameters.map(({ key }) => key));
  const wrong = odd.flatMap((parameter) => {
    const intended = intendedUtmKey(parameter.key)!;
    const code = parameter.key.toLowerCase() === intended ? 'utm-case' : 'utm-misspelt';
    // Beside the right key, a similar one is somebody's own parameter.
    return code === 'utm-misspelt' && present.has(intended) ? [] : { ...parameter, intended, code };
  });
  return (['utm-case', 'utm-misspelt'] as const).flatMap((code) => {
    const found = wrong.filter((parameter) => parameter.code === code);
    if (!found[0]) return [];
    const values = { key: shorten(found[0].key), intended: found[0].intended, count: found.length };
    const fix = found.map((parameter) => ({ ...keySpan(parameter), insert: parameter.intended }));
    return { code, severity: 'warning', span: keySpan(found[0]), values, fix };
  });
}

function duplicateKey(parameters: Parameter[]): Finding<CheckCodes> | undefined {
  if (parameters.length < 2) return undefined;
  const repeated = repeatedKeys(parameters.map(({ key }) => key));
  const [key] = repeated;
  if (key === undefined) return undefined;
  const uses = parameters.filter((parameter) => parameter.key === key);
  const values = { key: shorten(key), times: uses.length, count: repeated.size };
  return { code: 'duplicate-key', severity: 'info', span: keySpan(uses[1]!), values };
}

/** Only exact repeats can be fixed: between different values, the author must choose. */
function duplicateUtmKey({ input, spans }: ParsedUrl, parameters: Parameter[]): Finding<CheckCodes> | undefined {
  const found = duplicateKey(parameters.filter(({ key }) => UTM_KEYS.has(key)));
  if (!found) return undefined;
  const seen = new Set<string>();
  const fix = removePairs(spans.query!, parameters, (pair, index) => {
    const { key } = parameters[index]!;
    const entry = `${key}=${decodedValue(input, pair)}`;
    const isRepeat = UTM_KEYS.has(key) && seen.has(entry);
    seen.add(entry);
    return isRepeat;
  });
  return {
    ...found,
    code: 'duplicate-key',
    variant: 'utm',
    severity: 'warning',
    fix: fix.length > 0 ? fix : undefined,
  };
}

export function keyFindings(url: ParsedUrl): Finding<CheckCodes>[] {
  if (!url.spans.query) return [];
  const plus = plusIsSpace(url);
  const parameters = queryPairs(url).map((pair) => ({
    start: pair.start,
    end: pair.end,
    keyEnd: pair.keyEnd,
    key: decodedKey(url.input, pair, plus),
  }));
  const others = parameters.filter(({ key }) => key !== '' && !key.includes('[]') && !UTM_KEYS.has(key));
  return [duplicateUtmKey(url, parameters), ...wrongUtmKeys(parameters), duplicateKey(others)].filter(
    (finding) => finding !== undefined,
  );
}
