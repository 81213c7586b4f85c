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

const unreadFormulas = (count, cell) => ({
  code: 'unread-formulas',
  severity: 'warning',
  values: { count, sheet: 'S', cell },
});
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const formulaCell = (formula, stored) =>
  stored === undefined
    ? `<c><f>${escaped(formula)}</f></c>`
    : `<c t="str"><f>${escaped(formula)}</f><v>${stored}</v></c>`;
const openSheet = (...parts) => open(file('a.xlsx', workbook(...parts)));

describe('workbooks', () => {
  test('text functions are worked out', async () => {
    const formula = 'HYPERLINK(CONCAT("https://example.com/",LOWER(A1),"/",UPPER(A1),"?q=",ENCODEURL(TRIM(" a  b "))))';
    const { column } = await openSheet(sheetOf(`<row>${inline('Ab')}${formulaCell(formula)}</row>`));
    expect(column('link')).toEqual(['https://example.com/ab/AB?q=a%20b']);
  });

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
    expect(reading.unread).toEqual([unreadFormulas(1, 'A3')]);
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
    '"https://example.com/"&amp;MAX(D1:D2)',
    'HYPERLINK(A5,"Open")',
    '"https://example.com/circle"&amp;A7',
  ];
  for (const stored of ['<v/>', '<v>0</v>']) {
    const rows = formulas.map((formula) => `<row><c><f>${formula}</f>${stored}</c></row>`).join('');
    const { reading, column } = await open(
      file('a.xlsx', workbook(`<worksheet><sheetData>${rows}</sheetData></worksheet>`)),
    );
    expect(column('link')).toEqual(['https://example.net/', 'https://example.com/?id=', 'https://example.com/?id=']);
    expect([column('label'), column('findings')[0]]).toEqual([['www.example.com', '', 'Open'], 'text-mismatch']);
    expect(reading.unread).toEqual([{ ...unreadFormulas(3, 'A5'), variant: 'unsaved' }]);
  }
});

describe('the text of a linked cell', () => {
  const [A, B] = ['https://example.com/a', 'https://example.org/b'];

  test.each([
    [`${A}\n${B}`, [A, B], ''],
    [`${B} and ${A}`, [A, B], ''],
    [`See first and ${B}`, [A, B], 'text-mismatch'],
    [`詳細は${B}`, [A, B], 'text-mismatch'],
    ['See example[.]org too', [A, 'example.org'], ''],
    ['Sign in at www.example.org', [A, 'www.example.org'], 'text-mismatch'],
    ['See http://EXAMPLE.com/a', [A], ''],
    [B, [A], 'text-mismatch'],
    [` (${B}).`, [A], 'text-mismatch'],
    ['Visit example.org', [A], 'text-mismatch'],
  ])('%j', async (text, links, finding) => {
    const { column } = await openSheet(
      sheetOf(
        `<row>${inline(text)}${formulaCell(`HYPERLINK("${A}",A1)`, text)}</row>`,
        '<hyperlinks><hyperlink ref="A1" r:id="h"/></hyperlinks>',
      ),
      `<Relationship Id="h" Type="x/hyperlink" Target="${A}"/>`,
    );
    expect(column('link')).toEqual([...links, ...links]);
    expect([column('label')[0], column('findings')[0]]).toEqual([text, finding]);
  });

  test('is read when the link leads to a place in the workbook', async () => {
    const { column } = await openSheet(sheetOf(`<row>${formulaCell(`HYPERLINK("#S!A9","${B}")`, B)}</row>`));
    expect(column('link')).toEqual([B]);
  });
});

describe('a formula', () => {
  const link = (path, label = '"open"') => `HYPERLINK("https://example.com/${path}",${label})`;
  const NAMES = `<definedName name="Base">S!$B$1</definedName><definedName name="Deep">base&amp;"deep/"</definedName>
    <definedName name="Own">"https://example.com/book"</definedName><definedName name="Own" localSheetId="0">"https://example.com/sheet"</definedName>
    <definedName name="Q1_base">'S'!$B$1</definedName><definedName name="Circle">Circle&amp;Circle</definedName>
    <definedName name="Many">S!$A$1:$B$1</definedName><definedName name="Moving">S!B1</definedName>`;

  // `?` is a formula that is counted in the warning.
  test.each([
    [`IF(A1="b",${link('never')},"none")`, 'none', ''],
    [`IF(LEN(A1)>5,${link('never')},"none")`, 'none', ''],
    [`IF(LEN(A1)>5,${link('never', 'MAX(D:D)')},"none")`, 'none', ''],
    [`IF(LEN(A1)<5,${link('yes', 'MAX(D:D)')},"none")`, '7', 'yes'],
    [`IF(A1="b",${link('never', 'MAX(D:D)')},MIN(D:D))`, '7', ''],
    [`IF(LEN(A1)>5,${link('long', '"long"')},${link('short', '"short"')})`, 'short', 'short'],
    [`IF(A1="A",${link('yes')},${link('no')})`, 'open', 'yes'],
    [`IF(A1<>"a",${link('yes')},${link('no')})`, 'open', 'no'],
    [`IF(LEN(A1)>5,${link('yes')},${link('no')})`, 'open', '?'],
    [`IF(A1="a",${link('yes')},"none")`, undefined, 'yes'],
    [`IF(A1="b",${link('never')},"none")`, undefined, ''],
    ['IF(ISBLANK(Z1),"",HYPERLINK(Z1))', '', ''],
    [`IFERROR(${link('tried')},${link('fallback')})`, 'open', 'tried'],
    [`IFERROR(HYPERLINK(VLOOKUP(A1,D:E,2),"open"),"none")`, 'none', ''],
    [`CHOOSE(D1+1,${link(1, 1)},${link(2, 2)})`, '2', '2'],
    [`_xlfn.IFS(D1>1,${link('never')},TRUE,"none")`, 'none', ''],
    [`_xlfn.SWITCH(A1,"b",${link('never', '"b"')},${link('else')})`, 'open', 'else'],
    ['HYPERLINK(VLOOKUP(A1,D:E,2))', 'https://example.com/shown', 'shown'],
    [`+${link('plus')}`, 'open', 'plus'],
    [link('stale'), 'other', '?'],
    ['HYPERLINK(Base&A1*2,"open")', 'open', '?'],
    ['HYPERLINK(Base&Gone!A1,"open")', 'open', '?'],
    [`${'('.repeat(3000)}${link('deep')}${')'.repeat(3000)}`, 'open', '?'],
    ['HYPERLINK(Base&"c5","open")', 'open', 'c5'],
    ['HYPERLINK(Q1_base&IF(A1="a","x","y"),"open")', 'open', 'x'],
    ['HYPERLINK(DEEP&A1,"open")', 'open', 'deep/a'],
    ['HYPERLINK(Own,"open")', 'open', 'sheet'],
    ...['Circle', 'Many', 'Moving', 'Missing'].map((name) => [`HYPERLINK(${name},"open")`, 'open', '?']),
  ])('%#: is read by its stored text, conditions and names', async (formula, stored, expected) => {
    const { service, reading } = await openSheet(
      sheetOf(`<row>${inline('a')}${inline('https://example.com/')}${formulaCell(formula, stored)}</row>`),
      '',
      {
        'xl/workbook.xml': `<workbook><sheets><sheet name="S" r:id="r1"/></sheets><definedNames>${NAMES}</definedNames></workbook>`,
      },
    );
    const links = service.page({ find: 's!c1' }, 0, 9).rows.map(({ cells }) => cells.link);
    expect(links).toEqual(expected && expected !== '?' ? [`https://example.com/${expected}`] : []);
    expect(reading.unread).toEqual(expected === '?' ? [unreadFormulas(1, 'C1')] : []);
  });
});

describe('beside the cells', () => {
  const note = (ref, text) => `<comment ref="${ref}"><text><r><t>${text}</t></r></text></comment>`;
  const NOTES = '<Relationship Id="n" Type="x/comments" Target="Comments1.xml"/>';

  test('notes and threads are read, each once', async () => {
    const { column } = await openSheet(
      sheetOf(''),
      `${NOTES}<Relationship Id="t" Type="x/threadedComment" Target="threadedComments/threadedComment1.xml"/>`,
      {
        'xl/Comments1.xml': `<comments><commentList>${note('XFD9999', 'See https://example.com/note_x000D_\nKim')}${note('B2', 'https://example.com/thread')}</commentList></comments>`,
        'xl/threadedComments/threadedComment1.xml': `<ThreadedComments>
          <threadedComment ref="B2" id="1" personId="p"><text>https://example.com/thread</text></threadedComment>
          <threadedComment parentId="1" id="2" personId="p"><text>https://example.com/reply</text></threadedComment></ThreadedComments>`,
      },
    );
    expect(column('link')).toEqual(['note', 'thread', 'reply'].map((path) => `https://example.com/${path}`));
    expect(column('place')).toEqual(['S!XFD9999', 'S!B2', 'S!B2']);
  });

  test('notes that two sheets name are refused, since they would be read twice', async () => {
    const { reading } = await openSheet(sheetOf(''), NOTES, {
      'xl/other/_rels/t.xml.rels': `<Relationships>${NOTES.replace('Comments1', '../comments1')}</Relationships>`,
    });
    expect(reading.code).toBe('damaged-file');
  });

  const related = (type, target) =>
    `<Relationships><Relationship Target="${target}" Type="http://x.example/${type}"/></Relationships>`;
  const box = (...runs) =>
    `<xdr:wsDr xmlns:a="http://x.example/main"><a:p>${runs.map((run) => `<a:r><a:t>${run}</a:t></a:r>`).join('')}</a:p></xdr:wsDr>`;

  test.each([
    ['_rels/drawing1.xml.rels', related('hyperlink', 'https://example.com/'), true],
    ['_rels/drawing1.xml.rels', related('hyperlink', '#S!A1'), false],
    ['_rels/drawing1.xml.rels', related('image', '../media/image1.png'), false],
    ['drawing1.xml', box('See ww', 'w.example.com'), true],
    ['drawing1.xml', box('Total'), false],
  ])('%#: a drawing is warned of if it holds an address', async (name, xml, isWarned) => {
    const { reading } = await openSheet(sheetOf(''), '', { [`xl/drawings/${name}`]: xml });
    expect(reading.unread.map(({ code }) => code)).toEqual(isWarned ? ['unread-drawings'] : []);
  });
});

test('the text filter finds a sheet', async () => {
  const sheets = ['Q1', 'Q2'].map((name) => ({ name, rows: [['https://example.com/']] }));
  const { column } = await open(file('a.xlsx', await writeXlsx({ sheets })));
  expect(column('place', { find: 'q2' })).toEqual(['Q2!A1']);
});
