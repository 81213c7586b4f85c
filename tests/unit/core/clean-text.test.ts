import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeSet, percentEncode } from '../../../src/core/encoding/percent.ts';
import { findFormat } from '../../../src/core/extract/formats.ts';
import { hasMoreLinksThan } from '../../../src/core/extract/find.ts';
import { reportOf } from '../../../src/core/table/report.ts';
import { rowsOf } from '../../../src/core/table/rows.ts';
import { cleanAll, expectDeletions, read, READERS } from '../../support/reading.ts';
import { SEEDED } from '../../support/urls.ts';

const clean = (text, how?) => cleanAll(text, how).output;
const writeReport = (cleaned) => reportOf(cleaned, 0, Infinity);
const wrap = (url) => `https://www.google.com/url?q=${percentEncode(url, encodeSet(' -/:-@\\[-`{-~'))}`;
const A = 'https://example.com/a';

test.each([
  `See ${A}⟦?utm_source=x⟧, and [b](${A}?id=1⟦&gclid=2⟧).\r\n${A}\r`,
  `\ufeffexample.com/a⟦?utm_source=x⟧ www.example.com⟦?fbclid=1⟧! bücher.example/⟦?gclid=1⟧`,
  `見て${A}⟦?utm_source=x⟧。次は${A}⟦?utm_source=x⟧をご覧ください`,
  `${A}⟦?utm_source=x⟧، ثم ${A}⟦?utm_campaign=весна⟧։ ${A}⟦?gclid=x⟧👍 ${A}⟦?utm_source=x⟧—or`,
  `${A}?q=東京⟦&utm_source=x⟧`,
  `**${A}⟦?utm_source=x⟧** _${A}⟦?utm_source=x⟧_ ~~${A}⟦?utm_source=x⟧~~ [url]${A}⟦?gclid=1⟧[/url]`,
  `[a](${A}_(b)⟦?utm_campaign=Sale!⟧) [${A}⟦?gclid=1⟧](${A}⟦?gclid=1⟧ "title") <${A}⟦?gclid=1.⟧>`,
  String.raw`${A}\_\(b\)?⟦utm\_source=x\&⟧c\_d=1`,
  `<a href="${A}?⟦utm_campaign=Spring Sale!&amp;⟧b=2&#38;c=3⟦&#x26;gclid=1⟧">x</a>`,
  `<p style="a:b;c:d">${A}?a=1⟦&amp;utm_source=x⟧&nbsp;and &quot;${A}⟦?gclid=1⟧&quot;</p>`,
  `<img src="//example.com/i.png⟦?utm_source=x⟧"> ['${A}⟦?gclid=1⟧','b']`,
  String.raw`{"a":"https:\/\/example.com\/\u00fc?a=1⟦\u0026utm_source=x⟧","b":"x\n${A}⟦?gclid=1⟧\nnext \"${A}⟦?gclid=1⟧\""}`,
  `${A}?⟦utm_campaign=Spring Sale&⟧id=7 is on`,
  `${A}⟦?gclid=1⟧,${A}⟦?gclid=2⟧;${A}⟦?gclid=3⟧`,
  `url\n${A}?ids=1,2⟦&utm_source=x⟧\n${A}/@1,2,3z⟦?utm_source=x⟧\n${A};v=1⟦?gclid=1⟧`,
  `Hi, Kim,\n1,000 people saw ${A}?ids=1,2⟦&utm_source=x⟧; so, yes.`,
  `Hello,world\nSee ${A}?ids=1,2⟦&utm_source=x⟧, then`,
  `<${A}⟦?utm_source=x⟧|Red shoes> <${A}?⟦utm_campaign=a|b&amp;⟧id=1|b> [[${A}⟦?utm_term=x⟧|Shoes]]`,
  `${A}⟦?gclid=1⟧[1] ${A}⟦?gclid=1⟧(PDF) ${A}⟦?utm_source=x⟧...and ${A}⟦?gclid=x⟧[b]c[/b] ${A}⟦?gclid=1⟧${A}`,
  `${A}⟦?gclid=YQ==⟧をご覧 ${A}⟦?gclid=1⟧と${A}⟦?gclid=2⟧ ${A}⟦?utm_campaign=عرض_الربيع⟧\u200f`,
  `<p>&#39;${A}⟦?gclid=1⟧&#39; ${A}⟦?gclid=1⟧&#8217;s ${A}⟦?gclid=1⟧&ndash;b</p><!--${A}⟦?gclid=1⟧-->`,
  `<a href="${A}?⟦utm_campaign=Fr&uuml;hling&#39;s&amp;⟧q=caf&eacute;">`,
  `<a href="${A}⟦?utm_campaign={{ a | default: "b" }}⟧"> ${A}?⟦utm_term={{ a }}&⟧id=1`,
  `Read ${A}⟦?utm_campaign=*|CAMPAIGN_UID|*⟧ now`,
  `${A}⟦?s_kwcid=AL!1!3!e!!g⟧ ${A}⟦?fbclid=Iw--a7⟧ ${A}⟦#xtor=EPR-1-[a]⟧ ${A}⟦?utm_source=https://example.org/⟧`,
  `"${A}⟦?utm_content=a,b⟧" <${A}⟦?utm_content=a,b⟧> ${A}?⟦utm_content=a,b&⟧id=1`,
  `=HYPERLINK("${A}⟦?utm_campaign=Spring Sale⟧","Shoes")`,
  `<a href=3D"${A}/lo=\r\nng?⟦utm_sou=\r\nrce=3Dx&amp;⟧id=3D7">${A}⟦?gclid=3D1⟧=20\r\n${A}⟦?gclid=3D1⟧.=\r\n b`,
])('in text: %s', expectDeletions);

test.each([
  `A,${A}⟦?utm_source=x⟧,next`,
  `link,note\n${A}⟦?utm_source=x⟧,a&b=1`,
  `${A}⟦?utm_source=x⟧,1\n${A}⟦?gclid=x⟧,2`,
  `Report\n\nname;link;price\n;;\nA;${A}?ids=1,2⟦&gclid=1⟧;4,50\nB;${A}⟦?gclid=1⟧\nC;see ${A}⟦?gclid=1⟧;1;2`,
  `sep=;\r\n${A}⟦?utm_source=x⟧;b`,
  `a,b,c\r\n"two\r\nlines, ""${A}⟦?utm_content=a,b⟧""",${A}⟦?gclid=1⟧,z\r\n5" disk,${A}⟦?gclid=1.⟧,y`,
  `a\tb\nx,y\t${A}⟦?utm_content=a,b⟧\tz`,
  `|a|b|\n|-|-|\n|${A}⟦?gclid=1⟧|z|`,
  `${A}⟦?gclid=1⟧,Red shoes,12`,
  `A, ${A}⟦?gclid=1⟧,z`,
  `${A}⟦?gclid=1⟧,Shoes,a&b=1`,
  `a\t${A}⟦?utm_campaign=Spring Sale⟧`,
])('in a table: %s', expectDeletions);

test.each([
  `${A}⟦?gclid=1⟧,Shoes,12`,
  `${A}⟦?utm_source=x⟧;Shoes;12`,
  `${A}⟦?utm_source=x⟧|Shoes|12`,
  `${A}?ids=1,2⟦&amp;gclid=1⟧,R&D,Item#4`,
  `${A}⟦?utm_source=x⟧,Shoes,${A}⟦?gclid=2⟧`,
  `${A}\n${A}\n${A}\nLook at ${A}⟦?gclid=1⟧,then call`,
])('cells and words after a tracker stay: %s', expectDeletions);

test.each([
  `${A}?⟦gclid=1&⟧utm_content=a,b`,
  `${A}?⟦utm_source=x&amp;⟧utm_campaign=Brand|UK|2027`,
  `${A}?utm_campaign=Brand|UK\n${A}?utm_campaign=Brand|US`,
  `${A}?utm_term=red,shoes\n${A}?utm_term=blue,hats`,
  `${A}?utm_term=a,b,c is live`,
  `${A}?utm_campaign=2027年春 ${A}?utm_campaign=春セールをご覧ください`,
  `=HYPERLINK("${A}?⟦gclid=1&⟧utm_source="&B2)`,
])('a tracker whose end is unclear stays: %s', expectDeletions);

test('the report says why such a tracker stayed', () => {
  const report = writeReport(cleanAll(`${A}?gclid=1&utm_content=a,b`));
  expect(report).toMatch(/,gclid,Google[^,]*,unclear-end\r\n$/);
});

test.each([
  [`<a href='${wrap(`${A}?a='"><b>&c=1`)}'>`, `<a href='${A}?a=%27%22%3E%3Cb%3E&amp;c=1'>`],
  [`[x](${wrap(`${A})[y](z`)}) (${wrap(`${A}(`)})`, `[x](${A}%29%5By%5D%28z) (${A}%28)`],
  [`see ${wrap(`${A}_(b)?c=1,2&utm_source=x`)}.`, `see ${A}_(b)?c=1,2.`],
  [`a,${wrap(`${A}?b=1,=2\n"`)},"${wrap(`${A}?b=1,2`)}"`, `a,${A}?b=1%2C=2%0A%22,"${A}?b=1,2"`],
  [`| ${wrap(`${A}|b`)} |`, `| ${A}%7Cb |`],
  [wrap('https://example.com\\@example.org/'), 'https://example.com/@example.org/'],
  [wrap('http://[::1]:81/[a]'), 'http://[::1]:81/%5Ba%5D'],
  [`"${wrap(A).replaceAll('/', '\\/')}"`, String.raw`"https:\/\/example.com\/a"`],
  [`<${wrap(A)}|Our shop>`, `<${A}|Our shop>`],
  [`https://urldefense.com/v3/__${A}?ids=1,2__;!!Ab!cd$ and`, `${A}?ids=1,2 and`],
  [`<link><![CDATA[${wrap(`${A}?a=1&b=2`)}]]></link>`, `<link><![CDATA[${A}?a=1&b=2]]></link>`],
  [`<script>go("${wrap(`${A}?a=1&b=2`)}")</script>`, `<script>go("${A}?a=1&b=2")</script>`],
  [wrap(`${A}?b=12`).replace('=', '=3D=\n'), `${A}?b=3D12`],
  [wrap('javascript:alert(1)'), wrap('javascript:alert(1)')],
])('a destination keeps to its place: %s', (text, expected) => expect(clean(text)).toBe(expected));

test('totals and the report cover every link, and no cell is a formula', () => {
  const cleaned = cleanAll(`${wrap(`${A}?gclid=1#@x`)}\n\nhttps://bit.ly/x http://a:99999/ ${A}?=1+1`);
  expect(cleaned.totals).toMatchObject({ links: 4, changed: 1, warnings: { 'short-link': 1, invalid: 1 } });
  expect(cleaned.totals.vendors.reduce((sum, { trackers, wrappers }) => sum + trackers + wrappers, 0)).toBe(2);
  const [header, first, , invalid, formula] = writeReport(cleaned).split('\r\n');
  expect(header).toMatch(/^\ufeffline,original,cleaned,status,/);
  expect(first).toContain(`,${A}#@x,cleaned,https,example.com,,/a,,'@x,Google,gclid,`);
  expect(invalid).toMatch(/^3,.*,invalid,.*,port-out-of-range$/);
  expect(formula).toContain(",'=1+1,");
});

test.each([
  `詳細は https://ja.example.org/wiki/桜（植物）?⟦utm_source=line&⟧id=3 を参照`,
  `اقرأ https://ar.example.org/wiki/طرابلس،_لبنان⟦?fbclid=AAA⟧ اليوم`,
  `~~Old offer: ${A}⟦?utm_source=nl⟧~~ and _read ${A}⟦?utm_source=nl⟧._ or ${A}⟦?fbclid=a_⟧`,
  `Read <${A}?id=7⟦&utm_campaign=win\n> ter-sale&utm_medium=email⟧> today`,
  `Join 10,000+ readers!\n${A}?⟦utm_term=red,shoes&⟧id=7\n${A}/@48.13,11.57,15z⟦?utm_source=nl⟧`,
  `${A}⟦?utm_campaign=Mother’s_Day⟧\n${A}⟦?utm_campaign=red,shoes⟧\n${A}⟦?utm_campaign=sale_🔥!⟧`,
  `${A}?⟦utm_campaign=Brand | DE&⟧id=7\n${A}⟦?utm_campaign=Sale 50%⟧#offers\n${A}?q=red shoes⟦&gclid=1⟧`,
  `See ${A}⟦?utm_source=(direct)⟧ and (also ${A}⟦?utm_source=x⟧).`,
  `<a href="https:&#x2F;&#x2F;example.com&#x2F;p?id=7⟦&amp;utm_source=nl⟧">x</a><a href=/p⟦?utm_source=x⟧>y</a>`,
  `<a href="${A}?⟦utm_source=<%= a && b %>&amp;⟧id=5">x</a><a href="{{ base }}/p⟦?utm_source={{#if a}}b{{/if}}⟧">`,
  `<img srcset="${A}⟦?utm_source=x⟧ 640w"><img srcset="${A}?⟦utm_source={{ a }}&⟧id=1 2x">`,
  `<img srcset="${A}⟦?utm_source=x⟧ 1x, ${A}⟦?utm_source=x⟧ 2x"><!--[if mso]><v:rect href="${A}⟦?utm_term=a b⟧"><![endif]-->`,
  `<p>${A}?⟦utm_sou<wbr>rce=x&amp;⟧id=1 or <${A}⟦?gclid=1⟧></p><a href="${A}⟦?gclid=1⟧`,
  `<?xml version="1.0"?><u xmlns="${A}?gclid=1"><loc>\n ${A}⟦?utm_campaign=a b⟧\n</loc><d>&lt;a href="${A}?a=1⟦&amp;amp;gclid=1⟧"&gt;</d></u>`,
  `# T\n\n[a]: <${A}⟦?utm_campaign=a b⟧> "t"\n\n| a | b |\n|---|---|\n| ${A}⟦?utm_campaign=a \\| b⟧ | [c](/p⟦?gclid=1⟧) |\n\nSee ${A}?a=1,2⟦&gclid=1⟧`,
  `{"url":"${A}⟦?utm_campaign=a \\"b\\"⟧"}\n{"html":"<a href=\\"${A}?a=1⟦&amp;gclid=1⟧\\">"} // ${A}⟦?gclid=1⟧`,
  `BEGIN:VCALENDAR\r\nURL:${A}?id=7⟦&utm_source=newsle\r\n tter⟧\r\nDESCRIPTION:See ${A}⟦?utm_source=x⟧\\, ok\\n${A}⟦?gclid=1⟧\\nBye\r\n`,
  `\x1b[4m${A}⟦?utm_source=x⟧\x1b[0m INFO {"u":"https:\\/\\/example.com\\/?a=1⟦\\u0026gclid=1⟧"}`,
  `hxxps://example[.]com/a⟦?utm_source=x⟧ is bad, and then some more words follow on this line`,
  `Nr;Link;Budget\n1;${A}?id=7⟦&utm_campaign=Brand | DE⟧;12,50\n2;${A}?⟦utm_campaign=Mother’s_Day&⟧id=7;3`,
  `name,body\nA,"<p><a href=""${A}?a=1⟦&amp;utm_term=a b⟧"">x</a></p>"\nB,Read ${A}⟦?utm_source=x⟧ now`,
  `你好\n${A}⟦?utm_source=nl⟧，这个很好\n${A}⟦?utm_source=nl⟧、よろしく\n谢谢`,
  `a,b,post\n1,A,${A}⟦?utm_source=nl⟧ look at this great lamp that I found today in town\n2,B,ok`,
  `BEGIN:VCARD\nURL:https\\://example.com/p⟦?utm_source=a⟧\nEND:VCARD`,
  `name,url\nA,${A}⟦?utm_medium=Paid Social⟧`,
  `Name; Link; Price\nLamp; ${A}⟦?utm_campaign=Spring Sale⟧; 49`,
])('in a format: %s', expectDeletions);

test.each([
  `Read ${A}?utm_source=nl--it is good.`,
  `Read ${A}?utm_source=x or use a&b=1`,
  `curl ${A}?utm_source=x&&echo done`,
  `Try ${A}?utm_source=x/https://example.org/b now`,
  `Katso ${A}?utm_source=x:stä lisää.`,
  `Read ${A}?utm_campaign=Mother’s_Day. It is good.`,
  `Read ${wrap(A)}&sa=D(PDF) now`,
  `${A}?utm_campaign=spring,Shoes,12`,
  'https://youtu.be/a?si=1|Song',
  `${wrap(A)}&sa=D,Shoes,12`,
  `Read ${wrap(A)}&sa=D[1]`,
  `Read ${A}?utm_source=x👍`,
  `Read <${A}?utm_campaign=Brand|DE>`,
  `Read ${A}?utm_campaign=Sale、東京 now`,
  `Read ${A}?utm_campaign=春♪`,
  `${A}?utm_campaign=Spring Sale`,
  `- ${A}?utm_source=x Shoes`,
  `He said "${A}?utm_source=x is great" today`,
  `Read ${A}?utm_campaign=win\nter-sale&id=7`,
  `Read ${A}?utm_source=x&\nid=7`,
  `<p>${A}?utm_source=nl&copy; 2027</p>`,
  `<p>${A}?utm_<span>source</span>=x</p>`,
  `<a href="${A}?utm_source=x{% if a %}&amp;id=5{% endif %}">x</a>`,
  `<a href="${A}?id=1{{#if a}}&amp;utm_source=x{{/if}}">x</a>`,
  `<a href="${wrap(A)}{{ id }}">x</a>`,
  `{"text":"${A}?utm_source=x is great"}`,
  `${A}?utm_source=nl（旧リンク）`,
  `${A}?utm_campaign=spring，这个很好`,
  `Name,Kommentar\nA,${A}?utm_campaign=nl ist kaputt`,
  `name,url\nA,${A}?utm_source=nl (old link)`,
  `{"post":"${A}?utm_campaign=nl is down"}`,
  `<meta property="og:description" content="${A}?utm_source=nl is our new shop">`,
  `<a href="%%=RedirectTo(Concat('${A}?utm_source=a',@rest))=%%">x</a>`,
  `{% assign u = "${A}?utm_source=a" | append: "&id=7" %}`,
  `name\tlink\nA\t=TEXTVERKETTEN("${A}?id=1&utm_source=",B2)`,
  `Desk lamp: ${A}?id=7&utm_campaign=Brand | DE`,
  `<p>${A}?utm_campaign=a&euro;5</p>`,
  `id~url~name\n1~${A}?utm_source=x~Shoes`,
  `name,url\nA,${A}?utm_term=red,shoes`,
  `name,url\nA,${A}?utm_campaign=Tom & Jerry`,
])('nothing is deleted, and the link is counted: %s', (text) => {
  expect(cleanAll(text)).toMatchObject({ output: text, totals: { kept: 1, clean: 0 } });
});

test('one choice settles every line that may go on', () => {
  const text = `${A}?utm_campaign=Spring Sale\n${A}?id=1&utm_term=a b c\nSee ${A}?utm_source=x--and so on`;
  const last = text.slice(text.lastIndexOf('\n'));
  expect(cleanAll(text).totals).toMatchObject({ openLines: 2, kept: 3 });
  expect(clean(text, { lineRest: 'link' })).toBe(`${A}\n${A}?id=1${last}`);
  expect(clean(text, { lineRest: 'label' })).toBe(`${A} Sale\n${A}?id=1 b c${last}`);
});

test.each([
  [`Join 10,000+ readers!\n${A}?a=1,2\n${A}?b=3,4`, 'list'],
  [`Text\n\n| a | b |\n|---|---|\n| ${A} | c |`, 'markdown'],
  [`Title\n\n,\nname,url\n,\nA,${A}`, 'comma'],
  [`Hi, Kim\nLook, ${A}`, 'text'],
  [`[1] ${A}\n[2] ${A}`, 'text'],
  [`\t${A} is indented`, 'list'],
  [`https://urldefense.com/v3/__${A}__;Kw!!a$\nhttps://urldefense.com/v3/__${A}__;Kw!!b$`, 'list'],
])('the format of %j is %s', (text, format) => expect(findFormat(text)).toBe(format));

test.each([
  `Have a look at ${A}?q=1, please.`,
  `${A}?id=7 is the right page.`,
  `詳細は ${A}/桜（植物）?id=3 を参照`,
  `See ${A}?utm_campaign=Spring Sale&id=7 today`,
  `See ${A}?utm_campaign=Mother’s_Day today`,
  `_See ${A}?a=b._`,
  `Lamp,${A}?a=b,49`,
])('the parser finds the same link in %s', (text) => {
  expect(cleanAll(text).records.map((record) => record.text)).toEqual([read(text).url.input]);
});

test('the summary counts what is left, and each count is a filter', () => {
  const links = [
    `${A}?gclid=1`,
    `${A}/unsubscribe?mkt_tok=AAA`,
    `${A}?id=4?utm_source=mail`,
    'https://www.example.com@evil.example.net/?gclid=1',
    `${A}?X-Amz-Signature=00&utm_source=x`,
  ];
  const cleaned = cleanAll(links.join('\n'));
  const lines = (filter) => rowsOf(cleaned, filter, 0, 9).map(({ line }) => line);
  expect(cleaned.totals).toMatchObject({ links: 5, clean: 1, kept: 2, warned: 3 });
  expect(['clean', 'kept', 'warned', 'personal-id', 'second-question-mark', 'deceptive-userinfo'].map(lines)).toEqual([
    [1],
    [2, 5],
    [2, 3, 4],
    [2],
    [3],
    [4],
  ]);
});

test('the report shows what the download holds', () => {
  const cleaned = cleanAll(`Read ${A}?gclid=1&utm_campaign=Mother’s_Day&amp;b.`);
  const [, , result, , , , , , query] = writeReport(cleaned).split('\r\n')[1].replaceAll('"', '').split(',');
  expect(cleaned.output).toBe(`Read ${result}.`);
  expect(query).toBe('utm_campaign=Mother%E2%80%99s_Day&amp;b');
});

test('the limit counts links, not the addresses inside them', () => {
  const how = { format: 'list', readers: READERS };
  const text = `${A}?to=${A}\n`.repeat(10);
  expect([9, 10].map((limit) => hasMoreLinksThan(limit, text, how))).toEqual([true, false]);
});

test('a destination is escaped where the encoding or a single column needs it', () => {
  expect(clean(`é\n${wrap(`${A}/東,x`)}`, { fileName: 'a.csv', asciiOnly: true })).toBe(`é\n${A}/%E6%9D%B1%2Cx`);
});

describe('mail', () => {
  const base64 = (text, encoding = 'utf8') =>
    Buffer.from(text, encoding)
      .toString('base64')
      .replace(/.{76}(?=.)/g, '$&\r\n');
  const mail = (query, latin = '') =>
    [
      'Subject: Hi',
      'Content-Type: multipart/mixed;\r\n boundary="b 1"',
      '',
      '--b 1',
      'Content-Type: text/html; charset=utf-8',
      'Content-Transfer-Encoding: base64',
      '',
      base64(`<p>${'Grüße '.repeat(20)}<a href="${A}${query}">x</a></p>`),
      '--b 1',
      'Content-Type: text/plain; charset=iso-8859-1',
      'Content-Transfer-Encoding: base64',
      '',
      base64(`Grüße ${A}${query} ü`, 'latin1'),
      '',
      '--b 1',
      'Content-Transfer-Encoding: base64',
      '',
      base64(`No change: ${A}`).replace(/.{8}/g, '$&\r\n'),
      '--b 1',
      'Content-Type: text/plain; charset=windows-1252',
      'Content-Transfer-Encoding: quoted-printable',
      '',
      `Gr=FC=DFe =93${A}${latin}=94=20`,
      '--b 1',
      'Content-Type: image/png',
      'Content-Transfer-Encoding: base64',
      '',
      base64(`${A}?gclid=1`),
      '--b 1--',
      '',
    ].join('\r\n');

  test('each part is cleaned in its own encoding, and the others keep their bytes', () => {
    const cleaned = cleanAll(mail('?gclid=1', '?utm_term=3Dcaf=\r\n=E9'));
    expect(cleaned.output).toBe(mail(''));
    expect(cleaned.totals).toMatchObject({ links: 4, changed: 3 });
  });

  test('a line that a deletion joins is folded again', () => {
    const [first, second] = [`${'a '.repeat(20)}${A}?gclid=3D1=`, `23 ${'=C3=BC '.repeat(9)}end`];
    const lines = clean(`Content-Transfer-Encoding: quoted-printable\n\n${first}\n${second}\n`).split('\n').slice(2);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(76);
    expect(lines.filter((line) => /=.?=$/.test(line))).toEqual([]);
    expect(lines.join('\n').replaceAll('=\n', '')).toBe(`${'a '.repeat(20)}${A}${second.slice(2)}\n`);
  });
});

describe('properties', () => {
  const pair = fc.constantFrom('utm_source=x', 'gclid=1', 'id=7', 'q=a%20b', 'flag', 'ids=1,2', 'utm_term=ü');
  const link = fc
    .tuple(
      fc.constantFrom(A, 'example.com/', 'www.example.org', 'https://youtu.be/x_(y)'),
      fc.array(pair, { maxLength: 4 }),
      fc.constantFrom('&', '&amp;', '\\u0026'),
      fc.constantFrom('', '#top', '#xtor=1'),
    )
    .map(([head, pairs, ampersand, hash]) => `${head}?${pairs.join(ampersand)}${hash}`);
  const glue = fc.constantFrom(' ', '. ', ', ', '\r\n', '\n', '\t', '" ', ' (', ') ', '。', '<br>', ' word ');
  const texts = (links) => fc.array(fc.tuple(links, glue)).map((parts) => parts.flat().join(''));

  test('without wrappers, the output is the input with only deletions', async () => {
    const noise = fc.array(fc.oneof(link, glue, fc.string())).map((parts) => parts.join(''));
    await fc.assert(
      fc.property(noise, (text) => {
        const output = clean(text);
        let kept = 0;
        for (const unit of text.split('')) if (unit === output[kept]) kept += 1;
        expect(kept).toBe(output.length);
      }),
      SEEDED,
    );
  });

  test('cleaning twice equals cleaning once', async () => {
    await fc.assert(
      fc.property(texts(fc.oneof(link, link.map(wrap))), (text) => {
        expect(clean(clean(text))).toBe(clean(text));
      }),
      SEEDED,
    );
  });

  test('no destination adds a cell to a table', async () => {
    await fc.assert(
      fc.property(fc.string(), fc.constantFrom(',', ';', '\t', '|'), (tail, separator) => {
        const text = ['a', `${wrap(`${A}?${tail}`)}&sa=D`, 'z'].join(separator);
        expect(clean(text).split(separator)).toEqual(['a', expect.stringMatching(/^https:[^"\s]+$/), 'z']);
      }),
      SEEDED,
    );
  });
});
