import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnyEntity } from '../../../src/core/encoding/named-entities.ts';
import { MAX_TEXT_LENGTH } from '../../../src/core/limits.ts';
import { INPUTS } from '../../../src/tools/slug-generator/inputs.ts';
import { makeSlugs } from '../../../src/tools/slug-generator/slugs.ts';
import { completeValues } from '../../../src/ui/inputs.ts';
import { SEEDED } from '../../support/urls.ts';

const slugs = (text, options = {}) => makeSlugs(completeValues(INPUTS, { text, ...options }), readAnyEntity);

test.each([
  ['Schöne Tür, große Straße!', { lang: 'de' }, 'schoene-tuer-grosse-strasse'],
  ['ÄRGER', { lang: 'de-AT' }, 'aerger'],
  ['Göz İzmir Işık', { lang: 'tr' }, 'goz-izmir-isik'],
  ['Blåbær på Ærø', { lang: 'nb_NO' }, 'blaabaer-paa-aeroe'],
  ['Pingüino', { lang: 'es' }, 'pinguino'],
  ['L’été', { lang: 'fr' }, 'l-ete'],
  ['Щастие в София', { lang: 'bg' }, 'shtastie-v-sofia'],
  ['Привет, мой Μουσείο', {}, 'privet-moy-mouseio'],
  ['Tiếng Việt đẹp', {}, 'tieng-viet-dep'],
  ['東京 Guide', {}, '東京-guide'],
  ['がぎ ラーメン हिन्दी ไม้ 한글 مرحبا', {}, 'がぎ-ラーメン-हिन्दी-ไม้-한글-مرحبا'],
  ["Don't, it’s co\u00adop", {}, 'dont-its-coop'],
  ['Save $1,000,000 on 1,2 or 3,1415', {}, 'save-1000000-on-1-2-or-3-1415'],
  ['I ❤️ 👨‍👩‍👧 1️⃣ Acme™ 1½ Ｘ', {}, 'i-1-acme-1-1-2-x'],
  ['one two three', { max: '7', separator: 'underscore' }, 'one_two'],
  ['Gr&uuml;&szlig;e &amp; &Eacute;t&eacute;&NewLine;&#x1F600;it&#146;s', { lang: 'de' }, 'gruesse-ete-its'],
  ['مُدَرِّس اللـــغة، أَهْلًا آمِن', {}, 'مدرس-اللغة-أهلا-آمن'],
  ['שָׁלוֹם', {}, 'שלום'],
  ['one two three', { max: '٧' }, 'one-two'],
  ['unbreakable', { max: '5' }, 'unbre'],
  ['कोको', { max: '3' }, 'को'],
  ['a\r\n\r\nA\na 2\n', {}, 'a\r\n\r\na-3\na-2\n'],
  ['one two\none two', { max: '7' }, 'one-two\none-2'],
])('%j with %j, composed or not', (text, options, output) => {
  expect(slugs(text, options).output).toBe(output);
  expect(slugs(text.normalize('NFD'), options).output).toBe(output);
});

test('says what it left out', () => {
  expect(slugs('東京 C++\n大阪', { ascii: '1' })).toMatchObject({
    output: 'c\n',
    findings: [{ values: { dropped: '東京 大阪' } }, { values: { symbols: '+' } }, { values: { line: 2 } }],
  });
});

test.each([
  ['no-words', '?!', {}],
  ['bad-length', 'a', { max: '1.5' }],
  ['no-room', 'a\n'.repeat(10), { max: '1' }],
  ['too-long', 'a'.repeat(MAX_TEXT_LENGTH + 1), {}],
])('refuses with %s', (code, text, options) => expect(slugs(text, options).refusal.code).toBe(code));

test('takes a pile of marks', () => expect(slugs(`a${'\u0301\u0323'.repeat(200)}`).output).toBe('a'));

test('takes a word that grows fourfold when its ligatures unfold', () =>
  expect(slugs('ﷲ'.repeat(MAX_TEXT_LENGTH), { max: '4' }).output).toBe('الله'));

test('slugs are unique, within the limit and one a line', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', 'ü', ' ', '2', '-', '東'), maxLength: 8 });
  await fc.assert(
    fc.property(fc.array(line), fc.integer({ min: 3, max: 8 }), (lines, max) => {
      const output = slugs(['a', ...lines].join('\n'), { max: String(max) }).output.split('\n');
      const made = output.filter(Boolean);
      expect(output).toHaveLength(lines.length + 1);
      expect(new Set(made).size).toBe(made.length);
      expect(made.filter((slug) => slug.length > max || /^-|--|-$/.test(slug))).toEqual([]);
    }),
    SEEDED,
  );
});

test('English and Spanish can be chosen', () => {
  expect(INPUTS.lang).toEqual(expect.arrayContaining(['en', 'es']));
  expect(slugs('¿El año del pingüino?', { lang: 'es' }).output).toBe('el-ano-del-pinguino');
});

test('HTML entities do not become words', () => {
  expect(slugs('It&#8217;s Tom &amp; Jerry&rsquo;s caf&#xE9;&#10;2').output).toBe('its-tom-jerrys-cafe-2');
});
