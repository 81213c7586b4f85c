import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { percentDecode } from '../../../src/core/encoding/percent.ts';
import { textOf } from '../../../src/core/text/span.ts';
import { decodedKey, decodedValue, queryPairs } from '../../../src/core/url/query.ts';
import { convert } from '../../../src/tools/url-encoder/convert.ts';
import { fixedSettings } from '../../../src/tools/url-encoder/fixes.ts';
import { INPUTS } from '../../../src/tools/url-encoder/inputs.ts';
import { changeForText } from '../../../src/tools/url-encoder/text-change.ts';
import { completeValues } from '../../../src/ui/inputs.ts';
import { glued, parsed, SEEDED } from '../../support/urls.ts';

const run = (text, settings = {}, locale = 'en') => convert(completeValues(INPUTS, { text, ...settings }), locale);

/** The output after the button of the first finding. */
function afterFix(text, charset = 'utf-8') {
  const settings = completeValues(INPUTS, { text, action: 'decode', charset });
  const result = convert(settings, 'en');
  return convert({ ...settings, ...fixedSettings(result.findings[0], settings, result) }, 'en').output;
}

const DECODE = { action: 'decode' };
const anyText = fc.string({ unit: 'binary' });

describe('encoding', () => {
  test.each([
    ["-_.!~*'()ç &", {}, "-_.!~*'()%C3%A7%20%26"],
    ["-_.~!*'()", { scope: 'strict' }, '-_.~%21%2A%27%28%29'],
    ['2 +2', { form: '1' }, '2+%2B2'],
    ['a b\r\n\r\nc&d\n', { lines: '1' }, 'a%20b\r\n\r\nc%26d\n'],
    ['a\nb', {}, 'a%0Ab'],
    [
      'https://example.com/größe?q=a b&x[]=1#é',
      { scope: 'url' },
      'https://example.com/gr%C3%B6%C3%9Fe?q=a%20b&x%5B%5D=1#%C3%A9',
    ],
    [' http://kim@[::1]:81/a%20b c?x=100%\n', { scope: 'url' }, 'http://kim@[::1]:81/a%20b%20c?x=100%25'],
    ['https://example.com/a b\\c?q=a b#c d', { scope: 'url', form: '1' }, 'https://example.com/a%20b\\c?q=a+b#c%20d'],
  ])('%j with %j', (text, settings, output) => expect(run(text, settings).output).toBe(output));

  test('form encoding is what a browser sends', async () => {
    await fc.assert(
      fc.property(
        anyText,
        (text) => `=${run(text, { form: '1' }).output}` === String(new URLSearchParams([['', text]])),
      ),
      SEEDED,
    );
  });

  test('a value round-trips', async () => {
    const settings = fc.record({
      scope: fc.constantFrom('value', 'strict'),
      form: fc.constantFrom('', '1'),
      lines: fc.constantFrom('', '1'),
    });
    await fc.assert(
      fc.property(
        anyText,
        settings,
        (text, each) => run(run(text, each).output, { ...each, ...DECODE }).output === text,
      ),
      SEEDED,
    );
  });
});

describe('decoding', () => {
  test.each([
    ['https://example.com/c++?q=a+b%2B#c+', { scope: 'url', form: '1' }, 'https://example.com/c++?q=a b%2B#c+'],
    [
      'https://example.com/a%2fb?x=%26%2526%25%C3%A9%0A%20',
      { scope: 'url' },
      'https://example.com/a%2fb?x=%26%2526%é%0A%20',
    ],
    ['M%FCller%80', { charset: 'windows-1252' }, 'Müller€'],
    ['%83e%83X%83g%20é', { charset: 'Shift_JIS' }, 'テスト é'],
    ['/%83%5C%2F', { charset: 'shift_jis', scope: 'url' }, '/ソ%2F'],
    ['%EF%BB%BFa', {}, '\ufeffa'],
  ])('%s with %j', (text, settings, output) => expect(run(text, { ...settings, ...DECODE }).output).toBe(output));

  test.each([
    ['%E0%A4%A', DECODE, 'cut-off', '%E0%A4%A', '%E0%A4%A'],
    ['caf%C3%A9%20100%', DECODE, 'stray-percent', '%', 'café 100%'],
    ['a%20\n%FF', { ...DECODE, lines: '1' }, 'not-utf8', '%FF', 'a \n%FF'],
    ['%83', { ...DECODE, charset: 'shift_jis' }, 'not-in-charset', '%83', '%83'],
    ['😀\ud83d', {}, 'lone-surrogate', '\ud83d', ''],
  ])('%j is refused', (text, settings, code, marked, partial) => {
    const result = run(text, settings);
    expect([result.refusal.code, textOf(text, result.refusal.span), result.partial, result.output]).toEqual([
      code,
      marked,
      partial,
      '',
    ]);
  });

  test.each([
    ['Gr%FC%DFe', 'Windows-1252', 'Grüße'],
    ['%E0%20la%20carte', 'Windows-1252', 'à la carte'],
    ['caf%E9', 'Windows-1252', 'café'],
    ['ma%F1ana', 'Windows-1252', 'mañana'],
    ['5%80', 'Windows-1252', '5€'],
    ['%A3%F3d%9F', 'Windows-1250', 'Łódź'],
    ['ksi%B1%BFka', 'ISO-8859-2', 'książka'],
    ['%CF%F0%E8%E2%E5%F2', 'Windows-1251', 'Привет'],
    ['%CE%CF%D7%CF%D3%D4%C9', 'KOI8-R', 'новости'],
    ['%C5%EB%EB%DC%E4%E1', 'Windows-1253', 'Ελλάδα'],
    ['%E3%D1%CD%C8%C7', 'Windows-1256', 'مرحبا'],
    ['%83e%83X%83g', 'Shift_JIS', 'テスト'],
    ['%93%8C%8B%9E', 'Shift_JIS', '東京'],
    ['%C5%EC%B5%FE%A4%CE%C5%B7%B5%A4', 'EUC-JP', '東京の天気'],
    ['%BE%C8%B3%E7%C7%CF%BC%BC%BF%E4', 'EUC-KR', '안녕하세요'],
    ['%D6%D0%CE%C4%CB%D1%CB%F7', 'GBK', '中文搜索'],
    ['%A5x%C6W%B7s%BBD', 'Big5', '台灣新聞'],
  ])('the likeliest reading of %s is %s', (bytes, charset, text) => {
    expect(run(bytes, DECODE).findings[0].values).toEqual({ charset, text });
    expect(afterFix(bytes)).toBe(text);
  });

  test.each([
    ['M%FCller%20%C3%A4', 'Windows-1252', 'Müller ä'],
    ['caf%E9&b=%E6%97%A5%E6%9C%AC', 'Windows-1252', 'café&b=日本'],
    ['%83e%83X%83g/%E6%97%A5%E6%9C%AC', 'Shift_JIS', 'テスト/日本'],
  ])('%s mixes UTF-8 with %s', (bytes, charset, text) => {
    expect(run(bytes, DECODE).findings[0]).toMatchObject({ code: 'mixed-charsets', values: { charset, text } });
    expect(afterFix(bytes)).toBe(text);
  });

  test('a word that is UTF-8 by chance makes no mix', () => {
    expect(afterFix('%C4%A3%20%D6%D0%CE%C4%CB%D1%CB%F7')).toBe('模 中文搜索');
  });

  test('UTF-8 that is read in another charset is noticed, refused or not', () => {
    expect([afterFix('caf%C3%A9', 'shift_jis'), afterFix('%E3%81%82', 'shift_jis')]).toEqual(['café', 'あ']);
    for (const text of ['%93%FA%96%7B%8C%EA', 'a%20b'])
      expect(run(text, { ...DECODE, charset: 'shift_jis' }).findings).toEqual([]);
  });

  test('encoding says that it ignores the charset, where that matters', () => {
    const codes = (text) => run(text, { charset: 'shift_jis' }).findings.map(({ code }) => code);
    expect([codes('日本語'), codes('a b')]).toEqual([['always-utf8'], []]);
  });

  test.each([
    ['/?q=%93%FA', '/?q=caf%C3%A9', false, 'utf-8'],
    ['%93%FA', 'c', true, 'utf-8'],
    ['日本語', 'caf%C3%A9', false, 'utf-8'],
    ['%93%FA', '%93%F', true, undefined],
    ['%93%FA', '%93%FA%96%7B', false, undefined],
    ['', '%93%FA', false, undefined],
  ])('from %j to %j, typing: %s, the charset is set to %s', (before, text, isTyping, charset) => {
    expect(changeForText({ text: before }, text, isTyping)).toEqual({ text, charset });
  });

  test('the page’s language settles a close call, and no clear one', () => {
    const first = (text, locale) => run(text, DECODE, locale).findings[0].values.text;
    expect([first('%C5%EC%B5%FE', 'ja'), first('M%FCller', 'ja'), first('M%FCller', 'ar')]).toEqual([
      '東京',
      'Müller',
      'Müller',
    ]);
  });

  test.each([
    ['%u0645%u0631', 'مر'],
    ['%uD83D%uDE00%20caf%E9%u0026', '😀 café&'],
    ['%C3%A9%u20ac', 'é€'],
  ])('%s is read on request', (text, output) => {
    expect([run(text, DECODE).findings[0].code, afterFix(text)]).toEqual(['unicode-escape', output]);
  });

  test('a link that was encoded once keeps its parameters', () => {
    const link = 'https://example.com/s?q=a%20%26%20b&x=1';
    const codes = (text, scope) => run(text, { ...DECODE, scope }).findings.map(({ code }) => code);
    expect(codes(encodeURIComponent(link), 'value')).toEqual(['link-escapes']);
    expect(afterFix(encodeURIComponent(link))).toBe('https://example.com/s?q=a %26 b&x=1');
    expect(codes(`https://example.org/?next=${encodeURIComponent(link)}`, 'url')).toEqual([]);
    expect(codes('https://example.org/?q=a%2520b', 'url')).toEqual(['double-encoded']);
    expect(afterFix(encodeURIComponent(encodeURIComponent(link)))).toBe(link);
  });

  test('a result that is still encoded says so', () => {
    expect(run('100%25above', DECODE)).toMatchObject({ output: '100%above', findings: [] });
    expect(run('%252024%25', DECODE).findings.map(({ code }) => code)).not.toContain('double-encoded');
    expect(run('%2583e%2583X', DECODE)).toMatchObject({ findings: [{ code: 'double-encoded' }] });
    expect(run('caf%E9%u20AC', DECODE).refusal.code).toBe('not-utf8');
    expect(run('a%252Fb', DECODE)).toMatchObject({ output: 'a%2Fb', findings: [{ code: 'double-encoded' }] });
  });
});

test('a whole URL keeps its meaning both ways', async () => {
  const rest = glued([
    ...'/?#&=+ a41é[\\|',
    '%25',
    '%34',
    '%2F',
    '%3F',
    '%23',
    '%26',
    '%3D',
    '%2B',
    '%20',
    '%5C',
    '%09',
    '%C3%A9',
  ]);
  const meaning = (text, plus) => {
    const url = parsed(text);
    const pairs = queryPairs(url).map((pair) => [decodedKey(text, pair, plus), decodedValue(text, pair, plus)]);
    return [url.path.split('/').map((segment) => percentDecode(segment)), pairs, percentDecode(url.fragment ?? '')];
  };
  await fc.assert(
    fc.property(rest, fc.constantFrom('encode', 'decode'), fc.constantFrom('', '1'), (tail, action, form) => {
      const text = `https://example.com/${tail}`;
      expect(meaning(run(text, { action, form, scope: 'url' }).output, form === '1')).toEqual(
        meaning(text, form === '1'),
      );
    }),
    SEEDED,
  );
});

describe('a whole URL', () => {
  const FORM = { scope: 'url', form: '1' };

  test('has no plus for a space in mailto:', () => {
    expect(run('mailto:a@example.com?subject=a b', FORM).output).toBe('mailto:a@example.com?subject=a%20b');
    expect(run('mailto:?cc=a+b@example.com', { ...FORM, ...DECODE }).output).toBe('mailto:?cc=a+b@example.com');
  });

  test('keeps any space at its end escaped', () => {
    expect(run('https://example.com/a%C2%A0', { ...DECODE, scope: 'url' }).output).toBe('https://example.com/a%C2%A0');
  });

  test('is offered form decoding only for a plus in its query', () => {
    const codes = (text) => run(text, { ...DECODE, scope: 'url' }).findings.map(({ code }) => code);
    expect([codes('https://example.com/c++'), codes('https://example.com/?q=a+b')]).toEqual([[], ['plus-kept']]);
  });
});
