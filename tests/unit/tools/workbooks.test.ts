import { gzipSync, strToU8, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES, MAX_WORKBOOK_BYTES } from '../../../src/core/limits.ts';
import { openFile } from '../../../src/tools/link-table/open-file.ts';
import { createService } from '../../../src/tools/link-table/service.ts';
import { file, linksOf, open } from '../../support/link-table.ts';
import { convert, hasLibreOffice } from '../../support/libreoffice.ts';

function workbook(sheetXml, relationships = '', others = {}) {
  const related = (type, target) =>
    `<Relationships><Relationship Id="r1" Type="x/${type}" Target="${target}"/></Relationships>`;
  const parts = {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': related('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': '<workbook><sheets><sheet name="S" r:id="r1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': related('worksheet', '/xl/s.xml'),
    'xl/s.xml': sheetXml,
    'xl/_rels/s.xml.rels': `<Relationships>${relationships}</Relationships>`,
    ...others,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

const sheetOf = (rows, after = '') => `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`;
const inline = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const withStrings = (strings) => ({
  'xl/_rels/workbook.xml.rels':
    '<Relationships><Relationship Id="r1" Type="x/worksheet" Target="s.xml"/><Relationship Id="r2" Type="x/sharedStrings" Target="../xl/Strings.xml"/></Relationships>',
  'xl/strings.xml': `<sst>${strings}</sst>`,
});

describe('workbooks', () => {
  test('formulas that are filled down, and a fragment that is kept apart', async () => {
    const xml = `<worksheet><sheetData>
      <row r="1"><c r="A1"><v>7</v></c><c r="B1" t="str"><f t="shared" si="0" ref="B1:B2">HYPERLINK("https://example.com/?id="&amp;A1&amp;"&amp;first="&amp;$A$1,"Open")</f><v>Open</v></c></row>
      <row r="2"><c r="A2"><v>8</v></c><c r="B2" t="str"><f t="shared" si="0"/><v>Open</v></c></row>
      <row><c t="str"><f>HYPERLINK(VLOOKUP(A1,D:E,2),"Open")</f><v>Open</v></c><c t="inlineStr"><is><t>Help</t></is></c></row>
      </sheetData><hyperlinks><hyperlink ref="B3" r:id="h" location="top" tooltip="a > b"/><hyperlink ref="A1" location="S!A2"/></hyperlinks></worksheet>`;
    const { column, reading } = await open(
      file(
        'a.xlsx',
        workbook(xml, '<Relationship Id="h" Type="x/hyperlink" Target="https://example.org/" TargetMode="External"/>'),
      ),
    );
    expect(column('link')).toEqual([
      'https://example.com/?id=7&first=7',
      'https://example.com/?id=8&first=7',
      'https://example.org/#top',
    ]);
    expect(column('place')).toEqual(['S!B1', 'S!B2', 'S!B3']);
    expect(reading.unread).toEqual({ count: 1, first: 'S!A3' });
  });

  test('a link on merged cells is read, beside a chart sheet and a far cell that is only formatted', async () => {
    const xml = `<x:worksheet><x:sheetData><x:row><x:c r="XFD9999" s="1"/></x:row></x:sheetData>
      <x:hyperlinks><x:hyperlink ref="C2:D3" r:id="h"/></x:hyperlinks></x:worksheet>`;
    const bytes = workbook(xml, '<Relationship Id="h" Type="x/hyperlink" Target="https://example.org/"/>', {
      'xl/workbook.xml': '<workbook><sheets><sheet name="C" r:id="c"/><sheet name="S" r:id="s"/></sheets></workbook>',
      'xl/_rels/workbook.xml.rels':
        '<Relationships><Relationship Id="c" Type="x/chartsheet" Target="chartsheets/s.xml"/><Relationship Id="s" Type="x/worksheet" Target="s.xml"/></Relationships>',
      'xl/chartsheets/s.xml': '<chartsheet/>',
    });
    expect((await open(file('a.xlsx', bytes))).column('place')).toEqual(['S!C2']);
  });

  test('the first rows, with their targets, come before the rest is parsed', async () => {
    const rows = Array.from({ length: 6000 }, (_, index) => [`Row ${index}`, `https://example.com/${index}`]);
    const cells = new Map([['0,0', { value: 'www.example.com', hyperlink: { target: 'https://example.net/' } }]]);
    const events = [];
    const service = createService({
      openFile,
      onProgress: (share) => events.push(share),
      onPreview: (first) => events.push(first.rows),
    });
    const reading = await service.start({
      source: file('a.xlsx', await writeXlsx({ sheets: [{ name: 'S', rows, cells }] })),
    });
    const shares = events.filter((event) => typeof event === 'number');
    const first = events.find(Array.isArray);
    expect(shares[0]).toBeLessThan(0.1);
    expect(events[events.indexOf(first) - 1]).toBeLessThan(0.5);
    expect(shares.filter((share) => share < 0.8).length).toBeGreaterThan(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(first.map((row) => row.cells)).toEqual(service.page({}, 0, 60).rows.map((row) => row.cells));
    expect([first[0].cells.findings, reading.links]).toEqual(['text-mismatch', 6001]);
  }, 60_000);

  test('a string is its runs, unescaped and without phonetic guides', async () => {
    const runs =
      '<r><rPr><b/></rPr><t>https://example.com/</t></r>\n<r><t>東_x0041_?a&amp;<![CDATA[b&c]]></t></r><rPh><t>ヒガシ</t></rPh>';
    const xml = sheetOf(`<row><c t="s"><v>1</v></c><c t="inlineStr"><is>${runs}</is></c><c t="s"><v>9</v></c></row>`);
    expect(await linksOf(file('a.xlsx', workbook(xml, '', withStrings(`<si/><si>${runs}</si>`))))).toEqual(
      Array(2).fill('https://example.com/東A?a&b&c'),
    );
  });

  test('texts and targets are whole across chunks, and the first rows find theirs at the end of a part', async () => {
    const numbers = Array.from({ length: 8000 }, (_, index) => index);
    const each = (write) => numbers.map(write).join('');
    const backwards = (write) => numbers.map(write).reverse().join('');
    const label = (index) => `${'東'.repeat(20)}&${index}`;
    const bytes = workbook(
      sheetOf(
        each((index) => `<row><c t="s"><v>${numbers.length - 1 - index}</v></c></row>`),
        `<hyperlinks>${backwards((index) => `<hyperlink ref="A${index + 1}" r:id="h${index}"/>`)}</hyperlinks>`,
      ),
      backwards((index) => `<Relationship Id="h${index}" Type="x/hyperlink" Target="https://example.com/${index}"/>`),
      withStrings(backwards((index) => `<si><t>${label(index).replace('&', '&amp;')}</t></si>`)),
    );
    const previews = [];
    const service = createService({ openFile, onPreview: ({ rows }) => previews.push(rows) });
    await service.start({ source: file('a.xlsx', bytes) });
    const pairs = (rows) => rows.map(({ cells }) => [cells.label, cells.link]);
    const expected = numbers.map((index) => [label(index), `https://example.com/${index}`]);
    expect(previews.map(pairs)).toEqual([expected.slice(0, 60)]);
    expect(pairs(service.page({}, 0, numbers.length).rows)).toEqual(expected);
  }, 60_000);

  test('part names in another spelling, other prefixes, buttons and dates change no link', async () => {
    const xml = sheetOf(
      `<row><c r="B1" s="0"/><c s="0"><v>46000</v></c><c t="str"><f>HYPERLINK("https://example.com/"&amp;C1)</f></c></row>
      <row><c t="inlineStr"><is><t>https://example.com/東</t><rPh sb="0" eb="1"><t>ヒガシ</t></rPh></is></c><c t="s"><v>0</v></c></row>`,
      `<hyperlinks><hyperlink tooltip="Open" ns1:id='h' ref='A9:B9'></hyperlink></hyperlinks>
      <controls><anchor><from><xdr:row>3</xdr:row></from></anchor></controls>`,
    );
    const bytes = workbook(
      xml,
      '<Relationship Id="h" Type="x/hyperlink" Target="https://example.org/A%20B/cheatsheet"/>',
      {
        'xl/_rels/workbook.xml.rels':
          '<Relationships><Relationship Id="r1" Type="x/worksheet" Target="S.xml"/><Relationship Id="r2" Type="x/sharedStrings" Target="a%20b.xml"/><Relationship Id="r3" Type="x/styles" Target="styles.xml"/></Relationships>',
        'xl\\A b.xml': '<sst><si><t>https://example.net/</t></si></sst>',
        'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>',
      },
    );
    const { column } = await open(file('a.xlsx', bytes));
    expect(column('link')).toEqual([
      'https://example.com/46000',
      'https://example.com/東',
      'https://example.net/',
      'https://example.org/A%20B/cheatsheet',
    ]);
    expect(column('place')).toEqual(['S!D1', 'S!A2', 'S!B2', 'S!A9']);
  });

  test('a small file that would multiply in memory is refused', async () => {
    const long = 'a'.repeat(30_000);
    const times = MAX_WORKBOOK_BYTES / long.length;
    const formula = `<c><f t="shared" si="0">HYPERLINK("https://example.com/"&amp;$A$1)</f></c>`;
    const multiplying = [
      workbook(sheetOf('<row><c t="s"><v>0</v></c></row>'.repeat(times)), '', withStrings(`<si><t>${long}</t></si>`)),
      workbook(sheetOf(`<row>${inline(long)}${formula}${'<c><f t="shared" si="0"/></c>'.repeat(times)}</row>`)),
      workbook(sheetOf('<row><c r="XFD9999"><v>1</v></c></row>')),
      workbook(sheetOf(''), '', withStrings('<si/>'.repeat(2_000_000))),
    ];
    for (const bytes of multiplying)
      expect((await open(file('a.xlsx', bytes))).reading).toEqual({
        ok: false,
        code: 'workbook-too-large',
        values: { limit: MAX_WORKBOOK_BYTES / 1e6 },
      });
  }, 30_000);

  test('each unfit file is refused with its cause', async () => {
    const compound = Buffer.from('d0cf11e0a1b11ae1', 'hex');
    // Digits that do not compress, since an archive cannot declare more than 1,032 bytes for each that it holds.
    const huge = Buffer.from(workbook(Array.from({ length: 80_000 }, (_, index) => Math.sin(index)).join()));
    // The size that the archive's directory declares for the sheet.
    huge.writeUInt32LE(MAX_WORKBOOK_BYTES + 1, huge.lastIndexOf('xl/s.xml') - 22);
    const wrongChecksum = Buffer.from(workbook('<worksheet/>'));
    wrongChecksum[wrongChecksum.lastIndexOf('xl/s.xml') - 30] ^= 1;
    const understated = Buffer.from(workbook(`<worksheet>${' '.repeat(100_000)}</worksheet>`));
    understated.writeUInt32LE(0, understated.lastIndexOf('xl/s.xml') - 22);
    const causes = [
      ['damaged-file', wrongChecksum],
      ['damaged-file', understated],
      ['damaged-file', workbook('<worksheet/>').slice(0, 300)],
      ['damaged-file', workbook('<worksheet><sheetData><row>')],
      ['damaged-file', workbook(sheetOf('<row><c r="A0"><v>1</v></c></row>'))],
      ['damaged-file', workbook('', '', { 'xl/_rels/workbook.xml.rels': '<Relationships/>' })],
      ...[
        {
          'xl/workbook.xml':
            '<workbook><sheets><sheet name="S" r:id="r1"/><sheet name="T" r:id="r1"/></sheets></workbook>',
        },
        {
          'xl/_rels/workbook.xml.rels':
            '<Relationships><Relationship Id="r1" Type="x/worksheet" Target="s.xml"/><Relationship Id="r2" Type="x/worksheet" Target="../xl/s.xml"/></Relationships>',
        },
      ].map((twice) => ['damaged-file', workbook(sheetOf(''), '', twice)]),
      ['workbook-too-large', huge],
      ['inflates-too-much', gzipSync(new Uint8Array(MAX_FILE_BYTES + 1), { level: 1 })],
      ['not-a-workbook', zipSync({ 'a.txt': strToU8('a') })],
      ['not-a-workbook', workbook('', '', { 'xl/workbook.xml': '<document/>' })],
      ['old-office-file', compound],
      ['encrypted-workbook', Buffer.concat([compound, Buffer.from('EncryptedPackage', 'utf16le')])],
      ['unknown-file', '%PDF-1.7'],
    ];
    for (const [code, content] of causes) expect((await open(file('a.xlsx', content))).reading.code).toBe(code);
  }, 60_000);

  test.skipIf(!hasLibreOffice)(
    'one saved by LibreOffice gives every sheet, hyperlink and formula',
    async () => {
      const cell = (content, more = '') =>
        `<table:table-cell ${more} office:value-type="string"><text:p>${content}</text:p></table:table-cell>`;
      const sheet = (name, ...cells) =>
        `<table:table table:name="${name}"><table:table-row>${cells.join('')}</table:table-row></table:table>`;
      const spaces = ['office', 'table', 'text'].map(
        (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
      );
      const source = `<?xml version="1.0"?><office:document ${spaces.join(' ')} xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2" xmlns:xlink="http://www.w3.org/1999/xlink" office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet"><office:body><office:spreadsheet>
      ${sheet('Frühling', cell('a b'), cell('https://example.com/?utm_campaign=Spring Sale&amp;id=7'), cell('<text:a xlink:href="https://example.net/x#y">www.example.com</text:a>'))}
      ${sheet('Two', cell('Open', `table:formula='of:=HYPERLINK("https://example.org/?q="&amp;SUBSTITUTE([$Frühling.A1];" ";"+");"Open")'`))}
      </office:spreadsheet></office:body></office:document>`;
      const { column } = await open(file('a.xlsx', convert('a.fods', source, 'xlsx')));
      expect(column('link')).toEqual([
        'https://example.com/?utm_campaign=Spring Sale&id=7',
        'https://example.net/x#y',
        'https://example.org/?q=a+b',
      ]);
      expect(column('place')).toEqual(['Frühling!B1', 'Frühling!C1', 'Two!A1']);
      expect(column('findings')).toEqual(['utm-missing utm-unassigned', 'text-mismatch', '']);
    },
    120_000,
  );
});

test('formulas without a stored result are worked out or counted', async () => {
  const formulas = [
    'HYPERLINK("https://example.net/","www.example.com")',
    '"https://example.com/?id="&amp;D1',
    'HYPERLINK(A2,"Open")',
    'SUM(D1:D2)',
  ];
  for (const stored of ['<v/>', '<v>0</v>']) {
    const rows = formulas.map((formula) => `<row><c><f>${formula}</f>${stored}</c></row>`).join('');
    const { reading, column } = await open(
      file('a.xlsx', workbook(`<worksheet><sheetData>${rows}</sheetData></worksheet>`)),
    );
    expect([column('label'), column('findings')]).toEqual([['www.example.com'], ['text-mismatch']]);
    expect(reading.unread).toEqual({ count: 2, first: 'S!A2' });
  }
});
