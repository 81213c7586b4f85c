import { gzipSync, strToU8, unzipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { createService } from '../../../src/tools/link-table/service.ts';
import { file, linksOf, open } from '../../support/link-table.ts';
import { convert, hasLibreOffice } from '../../support/libreoffice.ts';

describe('reading', () => {
  test('indicators are refanged, in the order of the text, and each once', async () => {
    const { column } = await open(
      'C2 evil[.]example[.]net and hxxps://a[.]example/x.\n192.0.2[.]1:8080, kim@mail[.]example, plain.example',
    );
    expect(column('link')).toEqual(['evil.example.net', 'https://a.example/x', '192.0.2.1:8080']);
    expect(column('host')).toEqual(['evil.example.net', 'a.example', '192.0.2.1']);
    expect(column('scheme')).toEqual(['', 'https', '']);
    expect(column('place')).toEqual(['1', '1', '2']);
  });

  test.each([
    ['WORD evil[.]example/a', ['evil.example/a']],
    ['WORD evil[.]example', ['evil.example']],
    ['evil[.]example/a WORD evil[.]example/a', ['evil.example/a', 'evil.example/a']],
    [
      'a[.]example WORD https://b.example/a/long/path\n c[.]example',
      ['a.example', 'https://b.example/a/long/path', 'c.example'],
    ],
    ['WORD\n a[.]example hxxps://b[.]example/?u=c[.]example', ['a.example', 'https://b.example/?u=c.example']],
    ['=?utf-8?q?a[.]example/a_b[.]example?= c[.]example/c', ['a.example/a', 'b.example', 'c.example/c']],
  ])('indicators beside an encoded word are each listed once: %j', async (subject, links) => {
    const field = `Subject: ${subject.replace('WORD', '=?UTF-8?B?R3LDvMOfZQ==?=')}`;
    const { column } = await open(`X-Host: first[.]example\n${field}\nX-Host: last[.]example\n\nHi`);
    expect(column('link')).toEqual(['first.example', ...links, 'last.example']);
    expect(column('place')).toEqual(['1', ...links.map(() => '2'), String(field.split('\n').length + 2)]);
  });

  test('a sitemap gives its addresses and not its namespaces, also when it is compressed', async () => {
    const xml = `<?xml version="1.0"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xsi:schemaLocation="http://www.sitemaps.org/a http://www.sitemaps.org/b">\n<url><loc>https://example.com/?a=1&amp;b=2</loc></url></urlset>`;
    expect(await linksOf(xml)).toEqual(['https://example.com/?a=1&b=2']);
    expect(await linksOf(file('sitemap.xml.gz', gzipSync(strToU8(xml))))).toEqual(['https://example.com/?a=1&b=2']);
  });

  test('a log gives its requests', async () => {
    const line = (target) =>
      `192.0.2.1 - - [02/Jan/2027:09:14:02 +0000] "GET ${target} HTTP/1.1" 200 5 "https://ref.example/" "Bot (+http://bot.example/)"`;
    const { column } = await open([line('/a?b=1'), line('//x.php/y')].join('\n'));
    expect([column('link'), column('host'), column('path')]).toEqual([
      ['/a?b=1', '//x.php/y'],
      ['', ''],
      ['/a', '//x.php/y'],
    ]);
    expect(await linksOf([line('/a'), line('/b')].join('\r'))).toEqual(['/a', '/b']);
    expect(await linksOf('#Fields: date cs-uri-stem cs-uri-query\r\n2027-01-02 /a b=1\r\n2027-01-02 /c -\r\n')).toEqual(
      ['/a?b=1', '/c'],
    );
  });

  test('a HAR file gives its requests, and says when it is cut off', async () => {
    const har = JSON.stringify({
      log: { entries: [{ request: { url: 'https://a.example/' }, response: { redirectURL: 'https://b.example/' } }] },
    });
    expect(await linksOf(har)).toEqual(['https://a.example/']);
    expect((await open(har.slice(0, -5))).reading.code).toBe('damaged-har');
  });

  test('an address that is only shown is link text, unless no target has it', async () => {
    const shown = await open('[https://a.example/](https://b.example/)');
    expect([shown.column('link'), shown.column('label')]).toEqual([['https://b.example/'], ['https://a.example/']]);
    expect(await linksOf('<a name="x">https://a.example/</a><a href="#top">Top</a>')).toEqual(['https://a.example/']);
  });

  test('placeholders stay in the cells', async () => {
    const { column } = await open('https://example.com/{{id}}?utm_source={{site name}}');
    expect([column('path'), column('source'), column('?utm_source')]).toEqual([
      ['/{{id}}'],
      ['{{site name}}'],
      ['{{site name}}'],
    ]);
  });

  test('the first rows come before the rest is read', async () => {
    const previews = [];
    const service = createService({ onPreview: (first) => previews.push(first) });
    const reading = await service.start({ source: 'https://example.com/a\n'.repeat(10_000) });
    expect(previews.map(({ rows }) => rows.length)).toEqual([60]);
    expect([reading.links, reading.progress.overview]).toEqual([10_000, undefined]);
  });
});

describe('findings', () => {
  test.each([
    ['www.example.com', 'https://login.example.net/', 'danger'],
    ['Sign in at https://example.com/login', 'https://example.com@example.net/', 'danger'],
    ['exam\u200bple.com', 'https://192.0.2.1/', 'danger'],
    ['www.google.com', 'https://www.google.com/url?q=https://example.net/', 'danger'],
    ['example.com', 'https://bit.ly/x', 'warning'],
    ['example.com', 'https://shop.example.com/', undefined],
    ['example.com', 'https://www.google.com/url?q=https://example.com/', undefined],
    ['www.bücher.de', 'https://xn--bcher-kva.de/', undefined],
    ['https://www.exam…', 'https://www.example.com/', undefined],
    ['README.md', 'https://example.com/', undefined],
    ['Node.js/Express', 'https://example.com/', undefined],
    ['kim@example.com', 'https://example.net/', undefined],
  ])('the text %s for %s', async (label, target, severity) => {
    const { service } = await open(`<a href="${target}">${label}</a>`);
    const [{ findings }] = service.page({}, 0, 1).rows;
    expect(findings.find(({ code }) => code === 'text-mismatch')?.severity).toBe(severity);
  });

  test('a fault that both the parser and the audit see is named once', async () => {
    const rest = '&utm_medium=social&utm_campaign=a';
    const { column } = await open(
      `https://example.com/?utm_source=a&utm_source=b${rest}\nhttps://example.com/?UTM_Source=a${rest}`,
    );
    expect(column('findings')).toEqual(['duplicate-key', 'utm-case']);
  });

  test('the summary counts what the rows show, and each finding leads to its rows', async () => {
    const { overview, column } = await open(
      'https://example.com/\nhttps://a.example.com/?password=x\nhttps://example.com@example.net/\nhttp://a:99999/\nhttps://bit.ly/x\nhttps://example.com/?a=1&a=2&b=%zz\nhttps://example.com/?a=1?b=2&mc_eid=4f2a',
    );
    expect(overview.commonestSites[0]).toEqual({ value: 'example.com', count: 4 });
    expect(overview.problems).toBe(5);
    expect(overview.findings.map(({ code }) => code).sort()).toEqual(
      column('findings').join(' ').trim().split(/ +/).sort(),
    );
    expect(column('place', { finding: 'secret' })).toEqual(['2']);
    expect(column('place', { sort: { column: 'findings', isDescending: true } })[0]).toBe('3');
  });
});

describe('arranging', () => {
  const LINKS =
    'https://b.example/?n=10&gclid=1\nhttps://a.example/?q=x%20y\nhttps://b.example/?n=10\nhttps://A.example/?n=9\nhttps://b.example/?n=10';

  test.each([
    [{ sort: { column: '?n', isDescending: false } }, '4 1 3 5 2'],
    [{ sort: { column: '?n', isDescending: true } }, '1 3 5 4 2'],
    [{ sort: { column: 'host', isDescending: false } }, '2 4 1 3 5'],
    [{ find: 'X Y' }, '2'],
    [{ find: '(' }, ''],
    [{ find: '4' }, '4'],
    [{ only: { column: 'host', value: 'a.example' } }, '2 4'],
    [{ fold: 'link' }, '1×1 2×1 3×2 4×1'],
    [{ fold: 'clean' }, '1×3 2×1 4×1'],
    [{ group: 'host' }, '1×3 2×2'],
    [{ fold: 'clean', group: 'host', sort: { column: 'count', isDescending: true } }, '2×2 1×1'],
  ])('%j', async (query, expected) => {
    const { rows } = (await open(LINKS)).service.page(query, 0, 9);
    expect(rows.map(({ cells }) => [cells.place, cells.count].filter(Boolean).join('×')).join(' ')).toBe(expected);
  });
});

describe('a chosen spelling', () => {
  const spellings = [{ tag: 'source', from: ['facebook', 'Facebook', 'fb'], to: 'facebook' }];

  test('changes only those values of a file, in its own encoding', async () => {
    const sheet = (a, b) =>
      Buffer.from(
        `Name;Link\r\nMüller Facebook;"https://example.com/fb?utm_source=${a}&x=fb"\r\nGröße;example.com/?utm_source=${b}\r\n`,
        'latin1',
      );
    const { reading, column } = await open(file('a.csv', sheet('Facebook', 'fb')), { spellings });
    expect(Buffer.from(await reading.corrected.arrayBuffer())).toEqual(sheet('facebook', 'facebook'));
    expect(column('source')).toEqual(['facebook', 'facebook']);
  });

  test('leaves a signed link, and a value that may go on', async () => {
    const text =
      'https://example.com/?utm_source=fb&signature=0123456789abcdef0123456789abcdef\nhttps://example.com/?utm_source=fb ads';
    expect((await open(text, { spellings })).reading.corrected).toBeUndefined();
  });
});

describe('exports', () => {
  const LINK = 'https://example.com/a?password=hunter2&gclid=1&next=https://example.org/&f=%3D1%2B1';

  test('a form holds for every column', async () => {
    const { exported } = await open(`<a href="${LINK}">${LINK}</a>`);
    const csv = async (content, isDefanged) =>
      String(
        await exported(
          'csv',
          content,
          ['link', 'label', 'host', 'destination', 'clean', '?password', '?next'],
          isDefanged,
        ),
      );
    expect(await csv('found')).toContain('hunter2');
    expect(await csv('redacted')).not.toContain('hunter2');
    expect(await csv('found', true)).not.toMatch(/https:|example\./);
    expect(await csv('redacted', true)).not.toMatch(/https:|example\.|hunter2/);
    expect(String(await exported('lines', 'clean', ['link']))).toBe(LINK.replace('&gclid=1', ''));
    expect(String(await exported('lines', 'found', ['?f']))).toBe("'=1+1");
  });

  test.each(['hxxps://a.example/', 'https://a(dot)example/', 'https[:]//a.example/'])(
    '%s is known to be defanged, also in a workbook',
    async (text) => {
      const bytes = await writeXlsx({ sheets: [{ name: 'S', rows: [[text]] }] });
      for (const source of [text, file('a.xlsx', bytes)]) expect((await open(source)).reading.isDefanged).toBe(true);
    },
  );

  test('and for a link’s text that repeats a secret', async () => {
    const { exported } = await open('<p><a href="https://example.com/verify?code=482913">Your code: 482913</a></p>');
    expect(String(await exported('lines', 'redacted', ['label']))).toBe('Your code: REDACTED');
  });

  test('groups are named as on the screen, unless the form hides something', async () => {
    const { exported } = await open(
      'https://a.example/?utm_source=fb&gclid=1\nhttps://a.example/?utm_source=kim@example.org\nhttps://a.example/',
    );
    const names = async (group, content, isDefanged) =>
      String(await exported('lines', content, [group], isDefanged, { group })).split('\n');
    for (const group of ['source', '?utm_source', '?gclid', 'channel', 'link'])
      expect(await names(group, 'clean')).toEqual(await names(group, 'found'));
    expect(await names('source', 'clean')).toEqual(['fb', 'kim@example.org', '(empty)']);
    expect(await names('source', 'redacted')).toEqual(['fb', expect.not.stringContaining('kim'), '(empty)']);
    expect(await names('host', 'clean', true)).toEqual(['a[.]example']);
  });

  test('a row says what the audit found in it', async () => {
    const links = ['facebook', 'facebook', 'fb'].map(
      (source) => `https://example.com/?utm_source=${source}&utm_medium=social&utm_campaign=a`,
    );
    const { service, exported } = await open(links.join('\n'));
    expect(service.page({}, 0, 3).rows.map(({ cells }) => cells.findings)).toEqual([
      undefined,
      undefined,
      'utm-variants',
    ]);
    expect(String(await exported('csv', 'found', ['place', 'findings']))).toMatch(/\n3,utm-variants/);
  });

  test('and for a heading, which may be a link’s own text', async () => {
    const { exported } = await open('https://example.com/?kim@example.org');
    expect(String(await exported('csv', 'redacted', ['link', '?kim@example.org']))).not.toContain('kim');
  });

  test('a workbook that is written in several pieces reads back', async () => {
    const links = Array.from({ length: 5001 }, (_, index) => `https://example.com/_x0041_?a=${index}&b`);
    const bytes = await (await open(links.join('\n'))).exported('xlsx', 'found', ['place', 'link']);
    expect(Buffer.from(unzipSync(bytes)['xl/worksheets/sheet1.xml']).includes('<f>')).toBe(false);
    expect((await open(file('a.xlsx', bytes))).service.page({}, 5000, 9).rows.map(({ cells }) => cells.link)).toEqual([
      links[5000],
    ]);
  }, 60_000);

  test.skipIf(!hasLibreOffice)(
    'LibreOffice opens both downloads with the right cells, and runs none',
    async () => {
      const { exported } = await open('https://example.com/?f=%3D1%2B1&g=007,%22%C3%BC%22%3C');
      const filter = 'Text - txt - csv (StarCalc):44,34,76,1';
      const cells = async (kind) =>
        String(
          convert(
            `a.${kind}`,
            await exported(kind, 'found', ['place', '?f', '?g']),
            `csv:${filter}`,
            kind === 'csv' ? filter : undefined,
          ),
        ).split(/\r?\n/)[1];
      expect(await cells('xlsx')).toBe('1,"=1+1","007,""ü""<"');
      expect(await cells('csv')).toBe(`1,"'=1+1","007,""ü""<"`);
    },
    180_000,
  );
});

describe('a phishing mail', () => {
  const EVIL = 'https://evil.example.net/';
  const linking = (text, href = EVIL) => `<p><a href="${href}">${text}</a></p>`;

  test.each([
    [linking('Sign in at example.com now'), 'warning'],
    [linking('www．example．com'), 'danger'],
    [linking('www.example.com<span style="display:none">.evil.example.net</span>'), 'danger'],
    [linking('<img src="cid:a" alt="www.example.com">'), 'danger'],
    [`<base href="${EVIL}a/b">${linking('www.example.com', '../login')}`, 'danger'],
    [linking('Write to kim@example.com'), undefined],
    [linking('example.com or example.net'), undefined],
  ])('%s', async (html, severity) => {
    const { rows } = (await open(html)).service.page({}, 0, 9);
    expect(rows.flatMap(({ findings }) => findings).find(({ code }) => code === 'text-mismatch')?.severity).toBe(
      severity,
    );
    expect(rows.map(({ cells }) => cells.host)).not.toContain('www.example.com');
  });

  test.each(['https://example.net', 'https://kim@example.net:8443/a/b?c=/d#e'])(
    'a relative link leads where a browser would go from the base %s',
    async (base) => {
      const links = ['x', '../x', '/x', '?x=1', '//example.org/x', 'mailto:kim@example.org'];
      const { service } = await open(`<base href="${base}">${links.map((link) => linking('Open', link)).join('')}`);
      const rows = service.page({}, 0, 9).rows.slice(-links.length);
      expect(rows.map(({ address }) => new URL(address, 'https://example.com/').href)).toEqual(
        links.map((link) => new URL(link, base).href),
      );
    },
  );

  test('a folded row is the gravest of its links', async () => {
    const { column } = await open(['Click here', 'www.example.com', 'Now'].map((text) => linking(text)).join('\n'));
    expect(['findings', 'count'].map((name) => column(name, { fold: 'link' }))).toEqual([['text-mismatch'], ['3']]);
  });

  test('a domain in a link’s text is defanged', async () => {
    const { exported } = await open(linking('Go to example.com, or 192.0.2.1. Now.'));
    expect(String(await exported('csv', 'found', ['label'], true))).toContain(
      'example[.]com, or 192[.]0[.]2[.]1. Now.',
    );
  });
});

test('a log’s requests may hold a space, or ask for a tunnel', async () => {
  const log = ['GET /a b', 'CONNECT example.net:443'].map((request) => `192.0.2.1 - - [x] "${request} HTTP/1.1" 400 0`);
  expect(await linksOf(log.join('\n'))).toEqual(['/a b', 'example.net:443']);
});

test('the cleaner is handed the chosen spellings', async () => {
  const spellings = [{ tag: 'source', from: ['Facebook'], to: 'facebook' }];
  const { reading } = await open('https://example.com/?utm_source=Facebook', { spellings });
  expect(reading.handOver.text).toBe('https://example.com/?utm_source=facebook');
});
