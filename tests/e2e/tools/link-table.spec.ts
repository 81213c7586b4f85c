import { readFileSync } from 'node:fs';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { encode } from 'uqr';
import { downloadedBy } from '../../support/download.ts';
import { expect, test } from '../../support/tool-page.ts';
import { violations } from '../site/accessibility.ts';

const links = (page) => page.locator('td[data-cell="link"]');
const chosenRow = (page) => page.locator('tr[aria-selected="true"]');
const chooseFile = (page, name, content) =>
  page
    .locator('[data-tool] [type="file"]')
    .first()
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const tagged = (source) => `https://example.com/?utm_source=${source}&utm_medium=social&utm_campaign=spring`;

test('sorts, filters, groups and folds, and exports what is shown @firefox', async ({ page, tool }) => {
  const [a, b, tracked] = ['https://a.example/?n=2', 'https://b.example/?n=10', 'https://a.example/?n=2&gclid=1'];
  await tool.open('link-table', { text: [b, a, tracked].join('\n') });
  await tool.button('n=').click();
  await expect(links(page)).toHaveText([a, tracked, b]);
  await page.getByLabel('Duplicates').selectOption('clean');
  await expect(page.locator('td[data-cell="count"]')).toHaveText(['2', '1']);
  await page.getByLabel('Filter by text').fill('B.EX');
  await expect(links(page)).toHaveText([b]);
  await page.getByLabel('Defanged').check();
  expect(await tool.copiedBy(tool.button('Copy'))).toBe('hxxps://b[.]example/?n=10');
  expect(String(await downloadedBy(page, page.locator('[data-download]')))).toContain('Line,Count,Link,Scheme');

  await page.getByLabel('Filter by text').fill('');
  await page.getByLabel('Duplicates').selectOption('');
  await page.getByLabel('Group by').selectOption('host');
  await expect(page.locator('[data-link]')).toHaveText(['2a.example', '1b.example']);
  await tool.button('Show these links').click();
  await expect(links(page)).toHaveText([a, tracked]);
});

test('the audit leads to its rows, and a chosen spelling comes back in the file @firefox', async ({ page, tool }) => {
  const sheet = (...sources) => `Name,Link\r\n${sources.map((source) => `x,${tagged(source)}\r\n`).join('')}`;
  await tool.open('link-table');
  await chooseFile(page, 'links.csv', sheet('facebook', 'reddit', 'Facebook', 'fb'));
  await tool.finding('utm-variants').click();
  await expect(links(page)).toHaveText(['facebook', 'Facebook', 'fb'].map(tagged));
  await expect(page.locator('td[data-cell="channel"]').first()).toHaveText('Organic Social');
  await page.locator('[data-finding="utm-variants"] [data-fix]').first().click();
  await expect(tool.finding('utm-variants')).toHaveCount(0);
  const corrected = await downloadedBy(page, tool.button('Download the corrected input'));
  expect(String(corrected)).toBe(sheet('facebook', 'reddit', 'facebook', 'facebook'));
});

test('the keyboard reaches every row of a long file, and Back keeps the table @firefox', async ({ page, tool }) => {
  test.slow();
  await tool.open('link-table');
  await chooseFile(
    page,
    'links.txt',
    Array.from({ length: 12_000 }, (_, index) => `https://example.com/${index + 1}`).join('\n'),
  );
  await tool.expectField('link-count', '12,000');
  await tool.ready();
  await tool.button('Line').click();
  await tool.button('Line').click();
  await page.getByRole('grid').press('End');
  await page.keyboard.press('ArrowUp');
  await expect(chosenRow(page).locator('[data-cell="link"]')).toHaveText('https://example.com/2');
  await page.locator('.link-list').scrollIntoViewIfNeeded();
  await expect(chosenRow(page)).toBeInViewport();
  await page.keyboard.press('Enter');
  await tool.expectField('pathname', '/2');
  await page.evaluate(() => void setTimeout(() => history.back()));
  await tool.expectField('link-count', '12,000');
  await expect.poll(() => chosenRow(page).locator('[data-cell="link"]').textContent()).toBe('https://example.com/2');
  expect(await chosenRow(page).getAttribute('aria-rowindex')).toBe('12000');
});

test('the cleaner and the table hand each other their input', async ({ page, tool }) => {
  await tool.open('link-table');
  await chooseFile(
    page,
    'a.har',
    JSON.stringify({ log: { entries: [{ request: { url: 'https://example.com/?gclid=1' } }] } }),
  );
  await expect(links(page)).toHaveText(['https://example.com/?gclid=1']);
  await page.getByRole('link', { name: 'Open in Link cleaner' }).click();
  await tool.expectField('output', 'https://example.com/');
  await page.getByRole('link', { name: 'Open in Link table' }).click();
  await expect(links(page)).toHaveText(['https://example.com/?gclid=1']);
});

test('a file that is handed over downloads with its own name and encoding', async ({ page, tool }) => {
  const html = (query) =>
    Buffer.from(
      `<meta charset="windows-1252"><p>Schöne Grüße aus München <a href="https://example.de/größe${query}">für Sie</a>`,
      'latin1',
    );
  await tool.open('link-table');
  await chooseFile(page, 'brief.html', html('?utm_source=x'));
  await expect(links(page)).toHaveText(['https://example.de/größe?utm_source=x']);
  await page.getByRole('link', { name: 'Open in Link cleaner' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('[data-download]').click()]);
  expect(download.suggestedFilename()).toBe('brief-clean.html');
  expect(readFileSync(await download.path())).toEqual(html(''));
  expect(await page.evaluate(() => sessionStorage.getItem('url-loupe:link-cleaner/file'))).toBeNull();
  await page.getByRole('link', { name: 'Open in Link table' }).click();
  await expect(links(page)).toHaveText(['https://example.de/größe?utm_source=x']);
});

test('the cleaner takes a log’s requests whole', async ({ page, tool }) => {
  const log = ['/a?id=1&gclid=1', '/b?utm_campaign=Spring Sale'].map(
    (target) => `192.0.2.1 - - [x] "GET ${target} HTTP/1.1" 200 0`,
  );
  await tool.open('link-table', { text: log.join('\n') });
  await page.getByRole('link', { name: 'Open in Link cleaner' }).click();
  await tool.expectField('output', '/a?id=1\n/b');
});

test('own rules decide what is clean', async ({ page, tool }) => {
  const rules = { version: 1, keepKinds: [], rules: [{ action: 'remove', name: 'ref' }] };
  await page.goto('en/');
  await page.evaluate((saved) => localStorage.setItem('url-loupe:rules', saved), JSON.stringify(rules));
  await tool.open('link-table', { text: 'https://example.com/?ref=a' });
  await page.getByLabel('Add a column').selectOption('clean');
  await expect(page.locator('td[data-cell="clean"]')).toHaveText('https://example.com/');
});

test('a pasted picture gives the link in each of its QR codes', async ({ page, tool }) => {
  const paste = (texts) =>
    tool.input.evaluate(
      async (box, codes) => {
        const canvas = new OffscreenCanvas(600, 300).getContext('2d');
        codes.forEach((rows, index) =>
          rows.forEach((row, y) =>
            row.forEach((isDark, x) => isDark && canvas.fillRect(index * 300 + x * 6, y * 6, 6, 6)),
          ),
        );
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([await canvas.canvas.convertToBlob()], 'image.png'));
        box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      },
      texts.map((text) => encode(text).data),
    );
  const texts = ['https://example.com/menu', 'https://example.net/pay?id=7'];
  await tool.open('link-table');
  await paste(texts);
  await expect.poll(async () => (await links(page).allTextContents()).sort()).toEqual(texts);
  await paste([]);
  await expect(tool.error).toContainText('No QR code');
});

test('defanged links stay defanged in an export, also a redacted one', async ({ page, tool }) => {
  await tool.open('link-table', { text: 'hxxps://evil[.]example/a.php' });
  await expect(links(page)).toHaveText(['https://evil.example/a.php']);
  await page.getByLabel('Export links').selectOption('redacted');
  expect(await tool.copiedBy(tool.button('Copy'))).toBe('hxxps://evil[.]example/a.php');
});

test('a large job can be cancelled and started again', async ({ page, tool }) => {
  await tool.open('link-table');
  // A worker that is given no task stays busy for as long as the test needs.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => void (Worker.prototype.postMessage = postMessage);
  });
  await tool.input.fill('https://example.com/?id=123 '.repeat(1000));
  await tool.button('Cancel').click();
  await tool.button('Start again').click();
  await tool.expectField('link-count', '1,000');
});

test('a workbook is read and written in the worker, and its last row is reached on a phone @firefox', async ({
  page,
  tool,
}) => {
  const rows = Array.from({ length: 300 }, (_, index) => [`https://example.com/${index + 1}`]);
  await page.setViewportSize({ width: 375, height: 667 });
  await tool.open('link-table');
  await chooseFile(page, 'spring.xlsx', await writeXlsx({ sheets: [{ name: 'S', rows }] }));
  await tool.expectField('link-count', '300');
  await expect(page.locator('.open-file')).toContainText('spring.xlsx');
  await page.getByRole('grid').press('End');
  await expect(chosenRow(page).locator('[data-cell="place"]')).toHaveText('S!A300');
  await page.locator('.link-list .scroller').scrollIntoViewIfNeeded();
  await expect(chosenRow(page).locator('[data-cell="link"]')).toBeInViewport({ ratio: 0.9 });
  const { sheets } = await readXlsx(await downloadedBy(page, tool.button('Workbook')));
  expect(sheets[0].rows[300].slice(0, 2)).toEqual(['S!A300', 'https://example.com/300']);
});

test('in Arabic on a phone, the link stays in view and a place keeps its order @firefox', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('ar/jadwal-alrawabit/');
  await page.locator('[data-state="ready"]').waitFor();
  await chooseFile(page, 'a.xlsx', await writeXlsx({ sheets: [{ name: 'Q10 حملة', rows: [[tagged('a')]] }] }));
  const place = page.locator('td[data-cell="place"]');
  await expect(place).toHaveText(['Q10 حملة!A1']);
  await place.scrollIntoViewIfNeeded();
  await expect(place).toBeInViewport();
  await expect(links(page)).toBeInViewport({ ratio: 0.9 });
  const [sheet, whole] = await Promise.all([
    place.locator('bdi bdi').boundingBox(),
    place.locator('> bdi').boundingBox(),
  ]);
  expect(sheet.x).toBeCloseTo(whole.x, 0);
});

test('the audit and the risks are accessible, and fit a phone', async ({ page, tool }) => {
  test.slow();
  await page.setViewportSize({ width: 375, height: 667 });
  await tool.open('link-table');
  for (const example of ['Campaign links', 'Suspicious e-mail']) {
    await tool.button(example).click();
    await tool.ready();
    expect(await violations(page, { within: '[data-tool]' })).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  }
});
