import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { serveSite } from '../../scripts/serve-site.mjs';
import { expect, test } from '../support/tool-page.ts';

const LINK = 'https://example.com/?a=1%262&b=3#top';

for (const address of [
  `#url=${encodeURIComponent(LINK)}`,
  `?url=${encodeURIComponent(LINK)}`,
  `#url=${LINK}`,
  `?url=${LINK}`,
]) {
  test(`the deep link ${address} is read and leaves the address`, async ({ page, tool }) => {
    await page.goto(`en/url-parser/${address}`);
    await expect(tool.input).toHaveValue(LINK);
    await expect(page).toHaveURL('en/url-parser/');
  });
}

test('input survives an anchor, a reload, another language, another tool and Back, until it is cleared', async ({
  page,
  tool,
}) => {
  await tool.open('url-parser');
  await tool.input.fill(LINK);
  await page.evaluate(() => (location.hash = 'faq'));
  await page.reload();
  await expect(tool.input).toHaveValue(LINK);
  await expect(page).toHaveURL('en/url-parser/#faq');

  await page.getByRole('link', { name: 'Open in URL encoder' }).click();
  await expect(page).toHaveURL('en/url-encoder/');
  await expect(tool.input).toHaveValue(LINK);
  await page.goBack();
  await tool.button('Language').click();
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(tool.input).toHaveValue(LINK);

  await tool.button('Leeren').click();
  expect(await page.evaluate(() => sessionStorage.getItem('url-loupe:url-parser'))).toBeNull();
});

test('text typed before the script arrives wins over a deep link', async ({ page, tool }) => {
  const { promise: typed, resolve } = Promise.withResolvers();
  const html = readFileSync('dist/en/url-parser/index.html', 'utf8');
  const script = html.indexOf('<script id="island-props"');
  const sendOthers = serveSite('dist', '/');
  const server = createServer(async (request, response) => {
    if (request.url !== '/') return sendOthers(request, response);
    response.writeHead(200, { 'content-type': 'text/html' }).write(html.slice(0, script));
    response.end(await typed.then(() => html.slice(script)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://127.0.0.1:${server.address().port}/#url=https://example.org/`, { waitUntil: 'commit' });
  await tool.input.fill('https://example.com/?early=1');
  await expect(page.locator('[data-key]').first()).not.toHaveValue('early');
  resolve();
  await tool.ready();
  await page.keyboard.type('2');
  await tool.expectField('search', '?early=12');
  server.close().closeAllConnections();
});

for (const id of ['url-parser', 'link-table']) {
  test(`${id} shows the same whether the text came before its script or after`, async ({ page, tool }) => {
    const link = `https://example.net/?${Array.from({ length: 12 }, (_, index) => `k${index}=1`).join('&')}`;
    await tool.open(id);
    await tool.input.fill(link);
    await page.waitForLoadState('networkidle');
    await tool.ready();
    const boxes = await page.locator('textarea').count();
    const sections = await page.locator('[data-tool] > *').count();
    await page.evaluate(() => sessionStorage.clear());
    await page.addInitScript((text) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('#island-props')) return;
        document.querySelector('[data-input]').value = text;
        observer.disconnect();
      });
      observer.observe(document, { childList: true, subtree: true });
    }, link);
    await page.reload();
    await tool.ready();
    await expect(page.locator('textarea')).toHaveCount(boxes);
    await expect(page.locator('[data-tool] > *')).toHaveCount(sections);
    await expect(page.locator('[data-tool]')).toContainText('example.net');
  });
}

test('the clean link is withheld until the rules have loaded', async ({ page, tool }) => {
  const { promise: seen, resolve } = Promise.withResolvers();
  await page.route('**/_astro/answer.*', (route) => seen.then(() => route.continue()));
  await page.goto('en/url-parser/#url=https://example.com/?gclid=1');
  await expect(page.locator('[data-key]')).toHaveValue('gclid');
  await expect(tool.field('cleaned')).toHaveCount(0);
  await expect(page.locator('[data-tool]')).not.toHaveAttribute('data-state', 'ready');
  resolve();
  await tool.expectField('cleaned', 'https://example.com/');
});

test('until a doubtful host is checked nothing is green or invites a visit, and its finding is waited for', async ({
  page,
  tool,
}) => {
  const [list, details] = [Promise.withResolvers(), Promise.withResolvers()];
  await page.route('**/_astro/suffix-list.*', (route) => list.promise.then(() => route.continue()));
  await page.route('**/messages/*', (route) => details.promise.then(() => route.continue()));
  await page.goto('en/url-parser/#url=https://paypal.com.login.example.net/?gclid=1', { waitUntil: 'commit' });
  await expect(tool.field('cleaned')).toHaveText('https://paypal.com.login.example.net/');
  await expect(page.locator('[data-purpose]')).toContainText('Checking…');
  list.resolve();
  await expect(page.locator('.headline')).toContainText('Goes to example.net');
  await expect(page.locator('.clean-line')).toContainClass('plain');
  await expect(page.locator('[data-tool] a[href^="https://paypal"]')).toHaveCount(0);
  await expect(page.locator('[data-tool]')).toHaveAttribute('data-state', 'working');
  details.resolve();
  await tool.ready();
  await expect(page.locator('.headline')).toContainClass('danger');
  await expect(page.locator('[data-finding="subdomain-disguise"]')).toBeVisible();
});

test('a sign-in link is not called anything else while its protocol loads', async ({ page, tool }) => {
  const { promise: seen, resolve } = Promise.withResolvers();
  await page.route('**/_astro/details.*', (route) => seen.then(() => route.continue()));
  await page.goto('en/url-parser/#url=https://example.com/cb?code=abc&utm_source=x', { waitUntil: 'commit' });
  await expect(tool.field('registrable')).toHaveText('example.com');
  await expect(page.locator('[data-purpose]')).toHaveCount(0);
  await expect(page.locator('[data-tool]')).toHaveAttribute('data-state', 'working');
  resolve();
  await expect(page.locator('[data-purpose]')).toHaveAttribute('data-purpose', 'oauth-response');
});

test('pasted carriage returns are kept, and copied out again', async ({ context, page, tool }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tool.open('url-encoder', { text: '<>' });
  await page.evaluate(() => navigator.clipboard.writeText('a\r\nb'));
  await tool.input.press('End');
  for (const keys of ['ArrowLeft', 'Control+V', 'Control+A', 'Control+C']) await page.keyboard.press(keys);
  await tool.expectField('output', '%3Ca%0D%0Ab%3E');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('<a\r\nb>');

  await page.evaluate(() => navigator.clipboard.writeText('<a\nb>'));
  await page.keyboard.press('Control+V');
  await tool.expectField('output', '%3Ca%0Ab%3E');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page shows its example and article, and says what the tool needs', async ({ page, tool }) => {
    await page.goto('en/url-parser/');
    await expect(tool.input).toHaveValue(/^https:/);
    await expect(tool.field('cleaned')).toContainText('https://');
    await expect(page.locator('[data-purpose]')).toBeVisible();
    await expect(page.locator('#faq')).toBeVisible();
    await expect(page.locator('noscript p')).toBeVisible();
    expect(await page.locator('noscript p').textContent()).toContain('needs JavaScript');
  });
});

test('a huge text is folded in its box, but edited and copied whole', async ({ context, page, tool }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const text = `${'a'.repeat(300_000)}z`;
  await tool.open('url-encoder', { text: 'old' });
  await page.evaluate((long) => navigator.clipboard.writeText(long), text);
  for (const keys of ['Control+A', 'Control+V', '1', 'Control+Home', '2', '3', 'Control+A', 'Control+C'])
    await tool.input.press(keys);
  expect((await tool.input.inputValue()).length).toBeLessThan(3000);
  await tool.expectField('output', `23${text}1`);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`23${text}1`);
});

test('a paste replaces the example instead of joining it', async ({ context, page, tool }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tool.open('url-parser');
  await page.evaluate((link) => navigator.clipboard.writeText(link), LINK);
  await tool.input.click();
  await page.keyboard.press('Control+V');
  await expect(tool.input).toHaveValue(LINK);
});
