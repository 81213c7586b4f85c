import { readFileSync } from 'node:fs';
import { TextDecoder as StandardDecoder } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import * as fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { CHARSETS } from '../../../src/core/encoding/charsets.ts';
import { decodeFile } from '../../../src/core/encoding/decode-file.ts';
import { spliceBytes } from '../../../src/core/encoding/splice-bytes.ts';
import { applySplices, splitsCharacter } from '../../../src/core/text/span.ts';
import { SEEDED } from '../../support/urls.ts';

// Node's own decoders depart from the Encoding Standard, which browsers follow.
vi.stubGlobal('TextDecoder', StandardDecoder);
afterAll(() => void vi.unstubAllGlobals());

const decode = (bytes, label) => new TextDecoder(label, { ignoreBOM: true }).decode(bytes);
const raw = (text) => Uint8Array.from(Buffer.from(text, 'latin1'));
const MULTIBYTE = ['Shift_JIS', 'GBK', 'gb18030', 'Big5', 'EUC-JP', 'EUC-KR', 'ISO-2022-JP'];

function encode(text, label) {
  if (label === 'UTF-8') return Uint8Array.from(Buffer.from(text));
  if (label === 'UTF-16LE') return Uint8Array.from(Buffer.from(text, 'utf16le'));
  if (label === 'UTF-16BE') return Uint8Array.from(Buffer.from(text, 'utf16le').swap16());
  const createEncoder = MULTIBYTE.includes(label) ? createMultibyteEncoder : createSinglebyteEncoder;
  return Uint8Array.from(createEncoder(label.toLowerCase())(text));
}

describe('decodeFile', () => {
  const LINK = 'https://example.com/shop/item?id=7&utm_source=newsletter';
  const table = (names) =>
    names
      .split('|')
      .map((name) => `${name},${LINK}\r\n`)
      .join('');
  const expectRead = (text, charset) => expect(decodeFile(encode(text, charset))).toEqual({ ok: true, text, charset });

  const NAMES = [
    ['Windows-1252', 'Müller|Größe M|Küchengeräte 20 €'],
    ['Windows-1252', 'Café|Soldes d’été|Fête des mères'],
    ['Windows-1252', 'Rebajas de otoño|Día de la madre|Niños|¿Qué hay de nuevo?'],
    ['Windows-1250', 'wyprzedaż|Książki|Odzież męska'],
    ['Windows-1250', 'Výprodej zboží|Dvořák|Dětské oblečení'],
    ['Windows-1251', 'Распродажа|Москва|Книги'],
    ['Windows-1256', 'تخفيضات|القاهرة|ملابس رجالية'],
    ['Shift_JIS', '春のセール|東京|ポスター'],
    ['GBK', '春季促销|北京|手机配件'],
    ['Macintosh', 'Müller|Größe M|Frühlingsaktion für Bücher'],
    ['Macintosh', 'Don’t miss our spring offers|Editor’s picks – week 12|Our “best ever” mattress'],
  ];

  test.each(NAMES)('reads %s: %s', (charset, names) => {
    expectRead(table(names), charset);
    expectRead(`${LINK}\n`.repeat(6000) + table(names), charset);
    for (const unicode of ['UTF-8', 'UTF-16LE', 'UTF-16BE'])
      for (const mark of ['', '\ufeff']) expectRead(mark + table(names), unicode);
  });

  test.each(['UTF-16LE', 'UTF-16BE'])('%s needs no byte order mark, wherever its letters are', (charset) => {
    expectRead(`\n${`${LINK}\n`.repeat(6000)}Köln`, charset);
    expectRead(`${'週末は全品配送料が無料です。\n'.repeat(300)}${LINK}`, charset);
    expectRead(`${'توصيل مجاني في نهاية الأسبوع\n'.repeat(300)}${LINK}`, charset);
  });

  test.each([
    '',
    'B',
    LINK,
    table('BMW|Audi'),
    table('ID3'),
    table('OTTO'),
    table('MZ-1'),
    `\x1b[31mERR\x1b[0m ${LINK}`,
    `${LINK}\x1a`,
  ])('ASCII is UTF-8: %j', (text) => expectRead(text, 'UTF-8'));

  test('a first word or a colour code does not make a legacy file binary', () => {
    expectRead(table('BMW Köln|Größe'), 'Windows-1252');
    expectRead(table('\x1b[32mРаспродажа\x1b[0m|\x1b[31mМосква\x1b[0m'), 'Windows-1251');
  });

  test('a stray zero does not make a file UTF-16, and one word may be enough', () => {
    expectRead(`a\0,${LINK}\n`, 'UTF-8');
    expectRead(`${table('a|b|c')}\0`, 'UTF-8');
    expect(decodeFile(raw(`Caf\xe9,${LINK}\n`)).text).toBe(`Café,${LINK}\n`);
  });

  test.each(['Café 1|Café 2|Été|été', '£5', 'España|Envío gratis|Atención al cliente', 'Menü 1|Menü 2', 'Città'])(
    'a few Western words: %s',
    (names) => expect(decodeFile(encode(table(names), 'Windows-1252')).text).toBe(table(names)),
  );

  test.each(['Sprzedaż|Sprzedaż|Odzież', 'Łódź|Kraków|Wrocław|Święta', 'Příslušenství'])(
    'a few Central European words: %s',
    (names) => expectRead(table(names), 'Windows-1250'),
  );

  test('a chosen encoding wins, and what is invalid in it is marked', () => {
    expect(decodeFile(raw('K\xf6ln'), 'UTF-8')).toEqual({ ok: true, text: 'K\ufffdln', charset: 'UTF-8' });
  });

  test.each(['é', '\ufeff', 'BMW\x07\x08\x08', `a${'東'.repeat(9000)}`, '<meta charset="gbk">Köln'])(
    'valid UTF-8 is read as that, case %#',
    (text) => expectRead(text, 'UTF-8'),
  );

  test.each(['UTF-16LE', 'UTF-16BE'])('a byte order mark is enough for %s', (charset) => {
    expectRead(`\ufeff${'東京'.repeat(9000)}${LINK}`, charset);
    expectRead(`\ufeff${'😀'.repeat(9000)}${LINK}`, charset);
  });

  const ROWS = raw(table(Array.from({ length: 200 }, (_, index) => index ** 3).join('|')));

  test.each([
    ['a workbook', zipSync({ 'xl/worksheets/sheet1.xml': ROWS })],
    ['an uncompressed archive', zipSync({ 'a.csv': raw(table('a').repeat(500)) }, { level: 0 })],
    ['gzip', gzipSync(ROWS)],
    ['noise', Uint8Array.from({ length: 5000 }, (_, index) => Math.imul(index + 1, 2654435761) >>> 13)],
    ['an image', readFileSync('public/icon-192.png')],
    ['a PDF that is all ASCII', raw(`%PDF-1.4\n1 0 obj\n<< /URI (${LINK}) >>\nendobj\n`)],
  ])('%s is refused', (_, bytes) => {
    for (const chosen of [undefined, 'UTF-8'])
      expect(decodeFile(bytes, chosen)).toEqual({ ok: false, code: 'not-text' });
  });
});

describe('spliceBytes', () => {
  const splice = (bytes, label, splices) => spliceBytes(bytes, label, decode(bytes, label), splices);

  test.each([
    ['UTF-8', '\xef\xbb\xbf\xff\xe2\x82', '\xc3\xa9\xf0\x9f'],
    ['Shift_JIS', '\x87\x90\xed\x40\x83\x5c', '\xfa\x5c\x81'],
    ['GBK', '\x80\xa2\xe3\x81\x30\x81\x30', '\x81\x30'],
    ['Big5', '\x88\x62', '\x88\x64'],
    ['Windows-1252', '\x81\x8d', '\x9d'],
  ])('%s keeps marks, invalid bytes and characters that have two codes', (label, before, after) => {
    const bytes = raw(`${before}gclid${after}`);
    const start = decode(bytes, label).indexOf('gclid');
    expect(splice(bytes, label, [{ start, end: start + 5, insert: '%' }])).toEqual(raw(`${before}%${after}`));
  });

  test('refuses an insert that it cannot write', () => {
    expect(() => splice(raw('a'), 'GBK', [{ start: 0, end: 0, insert: 'é' }])).toThrow(RangeError);
  });

  function splicesOf(text, cuts, inserts) {
    const places = cuts.map((cut) => cut % (text.length + 1)).filter((place) => !splitsCharacter(text, place));
    places.sort((a, b) => a - b);
    return Array.from({ length: places.length >> 1 }, (_, index) => ({
      start: places[2 * index],
      end: places[2 * index + 1],
      insert: inserts[index % inserts.length],
    }));
  }
  const cuts = fc.array(fc.nat(), { maxLength: 8 });
  const LABELS = [...new Set([...CHARSETS, ...MULTIBYTE])];

  // Big5 has codes that stand for two characters, and ISO-2022-JP has shifts that belong to none.
  test.each(LABELS.filter((label) => !['Big5', 'ISO-2022-JP'].includes(label)))(
    'any bytes as %s are cut between the right characters, and none is lost',
    async (label) => {
      const byte = fc.oneof(
        fc.nat(255),
        fc.constantFrom(0, 0x20, 0x30, 0x41, 0x81, 0x8f, 0xa4, 0xd8, 0xdc, 0xe2, 0xf0),
      );
      const bytes = fc.array(byte, { maxLength: 40, size: 'max' }).map((values) => Uint8Array.from(values));
      const space = encode(' ', label);
      await fc.assert(
        fc.property(bytes, cuts, (bytes, cuts) => {
          const text = decode(bytes, label);
          for (const { start, end } of splicesOf(text, cuts, [''])) {
            const without = (...spans) =>
              splice(
                bytes,
                label,
                spans.map(([start, end]) => ({ start, end, insert: '' })),
              );
            const head = without([start, text.length]);
            const middle = without([0, start], [end, text.length]);
            const tail = without([0, end]);
            expect([...head, ...middle, ...tail]).toEqual([...bytes]);
            expect([...without([start, end])]).toEqual([...head, ...tail]);
            expect(decode(tail, label)).toBe(text.slice(end));
            if (start < text.length)
              expect(decode(Uint8Array.of(...head, ...space), label)).toBe(`${text.slice(0, start)} `);
          }
        }),
        { ...SEEDED, numRuns: 500 },
      );
    },
  );

  test.each([...MULTIBYTE, 'UTF-8', 'UTF-16LE', 'UTF-16BE'])('valid %s reads as the spliced text', async (label) => {
    const isUnicode = label.startsWith('UTF');
    const texts = fc.string({
      unit: fc.constantFrom(...`a0 &=\\\n東京中。${isUnicode ? '\ufeffé👍' : ''}`),
      size: 'medium',
    });
    const inserts = fc.array(fc.constantFrom('', '?', 'a\\b', isUnicode ? 'ü👍' : ''), { minLength: 1 });
    await fc.assert(
      fc.property(texts, cuts, inserts, (text, cuts, inserts) => {
        const splices = splicesOf(text, cuts, inserts);
        expect(decode(splice(encode(text, label), label, splices), label)).toBe(applySplices(text, splices));
      }),
      SEEDED,
    );
  });
});
