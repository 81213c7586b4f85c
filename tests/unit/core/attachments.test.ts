import { expect, test } from 'vitest';
import { linksOf } from '../../support/link-table.ts';
import { cleanAll } from '../../support/reading.ts';

const LINK = 'https://example.com/p?id=7';
const TAG = '&utm_campaign=Brand | DE';
const table = (link) => `a,link\nü,${link}\n`;
const BINARY = 'Content-Type: application/octet-stream';
const named = (parameters, type = BINARY) => `${type}\nContent-Disposition: attachment; ${parameters}`;

function mail(headers, content) {
  const lines = Buffer.from(content)
    .toString('base64')
    .match(/.{1,76}/g);
  return `MIME-Version: 1.0\n${headers}\nContent-Transfer-Encoding: base64\n\n${lines.join('\n')}\n`;
}

test.each([
  named('filename="a.csv"'),
  named('FILENAME=A.CSV; size=9'),
  named("filename*=UTF-8''%C3%BC%2Ecsv"),
  named('filename*1="sv";\n filename*0="a.c"'),
  named("filename*0*=UTF-8''%C3%BC;\n filename*1*=.csv"),
  named(`filename="=?UTF-8?B?${btoa('a.c')}?=\n =?UTF-8?Q?sv?="`),
  named('filename=a.csv', 'Content-Type: application/vnd.ms-excel'),
  named('filename=a.csv', 'Content-Type: text/plain'),
  `${BINARY}; name="=?UTF-8?B?${btoa('a.csv')}?="`,
])('an attachment is read by its name in %j', async (headers) => {
  const text = mail(headers, table(LINK + TAG));
  expect(cleanAll(text).output).toBe(mail(headers, table(LINK)));
  expect(await linksOf(text)).toEqual([LINK + TAG]);
});

test.each([
  ['a.html', (link) => `<a href="${link}">x</a>`],
  ['a.json', (link) => `{"url": "${link}"}`],
  ['a.markdown', (link) => `[a](<${link}>)`],
  ['little.csv', (link) => Buffer.from(`\ufeff${table(link)}`, 'utf16le')],
  ['big.csv', (link) => Buffer.from(`\ufeff${table(link)}`, 'utf16le').swap16()],
  ['latin.csv', (link) => Buffer.from(table(link), 'latin1')],
])('the attachment %s loses only its tracker', (name, content) => {
  const headers = named(`filename=${name}`);
  expect(cleanAll(mail(headers, content(LINK + TAG))).output).toBe(mail(headers, content(LINK)));
});

test.each(['a.pdf', 'a.csv.zip', 'csv'])('the attachment %s stays as it is', (name) => {
  const text = mail(named(`filename=${name}`), table(LINK + TAG));
  expect(cleanAll(text)).toMatchObject({ output: text, totals: { links: 0 } });
});

test('an attached mail is read with its own parts, and only they are rewritten', async () => {
  const forwarded = (tag) =>
    mail(
      named('filename=original.eml'),
      [
        `Subject: =?UTF-8?B?${btoa(`https://example.com/s${tag && '?gclid=1'}`)}?=`,
        'Content-Type: multipart/mixed; boundary=b\n\n--b',
        `Content-Transfer-Encoding: quoted-printable\n\nhttps://example.com/q?id=3D1${tag && '&utm_source=3Dne=\nws'}\n--b`,
        `${mail(named('filename=a.csv'), table(LINK + tag))}--b`,
        `\nSee https://example.com/t${tag && '?gclid=1'} and evil[.]example now\n--b--`,
      ].join('\n'),
    );
  expect(cleanAll(forwarded(TAG)).output).toBe(forwarded(''));
  expect(await linksOf(forwarded(TAG))).toEqual([
    'https://example.com/s?gclid=1',
    'https://example.com/q?id=1&utm_source=news',
    LINK + TAG,
    'https://example.com/t?gclid=1',
    'evil.example',
  ]);
});
