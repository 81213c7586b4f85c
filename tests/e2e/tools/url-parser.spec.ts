import { renderSVG } from 'uqr';
import { expect, test } from '../../support/tool-page.ts';

const row = (page, index) => page.locator('[data-param]').nth(index);
const part = (page, name) => page.locator(`[data-edit="${name}"]`);

test('edits in the table change no other character, and can be undone @firefox', async ({ page, tool }) => {
  const start = 'https://EXAMPLE.com:443/a%7e';
  await tool.open('url-parser', { url: `${start}?n=M%FCller,%7e+x&flag&page=1#top` });

  const value = row(page, 0).locator('[data-value]');
  await value.focus();
  await value.evaluate((box) => box.setSelectionRange(1, 1));
  await page.keyboard.type('& é');
  await expect(tool.input).toHaveValue(`${start}?n=M%26%20%C3%A9%FCller,%7e+x&flag&page=1#top`);
  await expect(value).toBeFocused();
  expect(await value.evaluate((box) => box.selectionStart)).toBe(4);
  await tool.button('Undo').click();

  await tool.button('More for page').click();
  await tool.button('Move page up').click();
  await expect(tool.button('Move page up')).toBeFocused();
  await tool.button('Remove flag').click();
  await tool.button('Add parameter').click();
  await page.keyboard.type('a=b');
  await expect(tool.input).toHaveValue(`${start}?n=M%FCller,%7e+x&page=1&a%3Db=#top`);
});

test('an IME composes in a cell undisturbed', async ({ page, tool }) => {
  await tool.open('url-parser', { url: 'https://example.com/?q=' });
  await page.locator('[data-value]').focus();
  const devtools = await page.context().newCDPSession(page);
  for (const text of ['と', 'とう'])
    await devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await devtools.send('Input.insertText', { text: '東' });
  await expect(tool.input).toHaveValue('https://example.com/?q=%E6%9D%B1');
});

test('repairs are explained, damage is fixed and errors are marked', async ({ page, tool }) => {
  await tool.open('url-parser', { url: 'See <example.com/?a=1&amp;b=2>.' });
  await expect(tool.finding('scheme-assumed')).toBeVisible();
  await tool.finding('html-escaped').getByRole('button').click();
  await expect(tool.input).toHaveValue('See <example.com/?a=1&b=2>.');

  await tool.input.fill('https://example.com:99999/');
  await expect(tool.error.locator('mark')).toHaveText('99999');
  await expect(page.locator('[data-field]')).toHaveCount(0);

  await tool.input.fill('git@example.com:team/app.git');
  await tool.button('Use that URL').click();
  await tool.expectField('pathname', '/team/app.git');
});

test('a wrapped link is unwrapped, and a removal can be put back', async ({ tool }) => {
  await tool.open('url-parser', { url: 'https://www.google.com/url?q=https://example.com/%3Fid%3D1%26gclid%3Dx' });
  await tool.expectField('cleaned', 'https://example.com/?id=1');
  await tool.button('Unwrapped, without 1 tracker').click();
  await tool.button('Put back gclid').click();
  expect(await tool.copiedBy(tool.button('Copy clean link'))).toBe('https://example.com/?id=1&gclid=x');
});

test('a nested value is edited in place', async ({ page, tool }) => {
  await tool.open('url-parser', { url: 'https://example.com/?to=https%3a%2f%2fexample.org%2f%3fnext%3dhome&z=%7e' });
  await row(page, 0).getByRole('textbox', { name: 'Value of next' }).press('End');
  await page.keyboard.type(' &');
  await expect(tool.input).toHaveValue(
    'https://example.com/?to=https%3a%2f%2fexample.org%2f%3fnext%3dhome%2520%2526&z=%7e',
  );
});

test('secrets are masked and left out of the first share link; editing a signed link warns @firefox', async ({
  page,
  tool,
}) => {
  await tool.open('url-parser', {
    url: 'https://kim:hunter2@example.com/?X-Amz-Signature=00ff&X-Amz-Date=20240101T000000Z&p=1',
  });
  await expect(part(page, 'password')).toHaveCSS('-webkit-text-security', 'disc');
  const shared = decodeURIComponent(await tool.copiedBy(page.getByRole('button', { name: /^Share/ }).first()));
  expect(shared).toContain('/en/url-parser/#url=https://kim:REDACTED@example.com/');

  await row(page, 2).locator('[data-value]').fill('2');
  await expect(tool.finding('signed-edited')).toBeVisible();
  await page.reload();
  await expect(tool.finding('signed-edited')).toBeVisible();
  await row(page, 2).locator('[data-value]').fill('1');
  await expect(tool.finding('signed-edited')).toBeHidden();
});

test('a signed link that is edited before the rules arrive is held against what came', async ({ page, tool }) => {
  const { promise: edited, resolve } = Promise.withResolvers();
  const { promise: undone, resolve: loadRepairs } = Promise.withResolvers();
  await page.route('**/_astro/answer.*', (route) => edited.then(() => route.continue()));
  await page.route('**/_astro/repairs.*', (route) => undone.then(() => route.continue()));
  await page.goto('en/url-parser/#url=https://example.com/?X-Amz-Signature=00ff&X-Amz-Date=20240101T000000Z&p=1', {
    waitUntil: 'commit',
  });
  await row(page, 2).locator('[data-value]').fill('2');
  resolve();
  await expect(tool.finding('signed-edited')).toBeVisible();
  await tool.button('Undo').click();
  await expect(tool.finding('signed-edited')).toBeHidden();
  loadRepairs();
  await tool.ready();
  expect(await page.evaluate(() => sessionStorage.getItem('url-loupe:url-parser/arrivals'))).toBeNull();
});

test('no export is offered until the findings are known', async ({ page, tool }) => {
  const { promise: seen, resolve } = Promise.withResolvers();
  await page.route('**/_astro/details.*', (route) => seen.then(() => route.continue()));
  await page.goto('en/url-parser/#url=https://paypal.com.login.example.net/', { waitUntil: 'commit' });
  await expect(tool.field('registrable')).toHaveText('example.net');
  const expert = page.waitForResponse('**/_astro/expert.*');
  await tool.button('Copy as').click();
  await (await expert).finished();
  await page.waitForTimeout(200);
  await expect(tool.button('Whole result as JSON')).toHaveCount(0);
  resolve();
  await expect(tool.button('Whole result as JSON')).toBeVisible();
});

test('a defanged link is not offered for opening', async ({ page, tool }) => {
  const open = page.getByRole('link', { name: 'Open in a new tab' });
  await tool.open('url-parser', { url: 'https://example.com/a.exe' });
  await expect(open).toBeVisible();
  await tool.input.fill('hxxps://example[.]com/a.exe');
  await expect(tool.finding('input-repaired')).toBeVisible();
  await expect(open).toBeHidden();
});

test('every one of 10,000 rows can be reached', async ({ page, tool }) => {
  const query = Array.from({ length: 10_000 }, (_, index) => `k${index}=v`).join('&');
  await tool.open('url-parser', { url: `https://example.com/?${query}` });
  await tool.expectField('cleaned', `https://example.com/?${query}`);
  await page.getByRole('textbox', { name: 'Page', exact: true }).fill('٤٠٠');
  await page.keyboard.press('Enter');
  await expect(row(page, 24).locator('[data-key]')).toHaveValue('k9999');
  await page.getByLabel('Filter').fill('k4711=');
  await expect(page.locator('[data-key]')).toHaveValue('k4711');
});

test('Copy gives the box as it stands, and the clean link is drawn only when it differs', async ({ page, tool }) => {
  await tool.open('url-parser', { url: 'https://example.com/?utm_source=a' });
  await row(page, 0).locator('[data-value]').fill('b');
  expect(await tool.copiedBy(tool.button('Copy'))).toBe('https://example.com/?utm_source=b');
  expect(await tool.copiedBy(tool.button('Copy clean link'))).toBe('https://example.com/');
  await tool.button('Remove utm_source').click();
  await expect(tool.button('Copy clean link')).toBeHidden();
  await tool.button('Copy as').click();
  expect(await tool.copiedBy(tool.button('curl'))).toBe("curl 'https://example.com/'");
});

test('a danger is open, and nothing invites to open the link', async ({ page, tool }) => {
  await tool.open('url-parser', { url: 'https://example.net/' });
  await expect(page.getByRole('link', { name: 'Open in a new tab' })).toBeVisible();
  await tool.input.fill('https://paypal.com.secure-login.example.net/');
  await expect(page.locator('[data-purpose]')).toContainText('Goes to example.net');
  await expect(tool.finding('subdomain-disguise')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Open in a new tab' })).toHaveCount(0);
});

test('a URL is built from nothing, key by key and in any order @firefox', async ({ page, tool }) => {
  await tool.open('url-parser', { url: '?a=1' });
  await tool.button('Remove a').click();
  await expect(tool.input).toHaveValue('');
  await part(page, 'port').pressSequentially('8443');
  await expect(part(page, 'port')).toHaveAttribute('aria-invalid', 'true');
  await part(page, 'protocol').pressSequentially('https');
  await part(page, 'hostname').pressSequentially('10.0.0.1');
  await part(page, 'pathname').pressSequentially('a b');
  await tool.button('Add: Fragment').click();
  await page.keyboard.type('top');
  await tool.button('Add parameter').click();
  await expect(tool.input).toHaveValue('https://10.0.0.1:8443/a%20b#top');
  await page.keyboard.type('q');
  await expect(tool.input).toHaveValue('https://10.0.0.1:8443/a%20b?q=#top');
  await page.keyboard.press('Backspace');
  await tool.input.focus();
  await expect(tool.input).toHaveValue('https://10.0.0.1:8443/a%20b#top');
});

test('a box stays while its value is retyped through layers that come and go @firefox', async ({ page, tool }) => {
  await tool.open('url-parser', { url: 'https://example.com/?q=a%2520b&s=eyJ0YWIiOiJiaWxsaW5nIiwibiI6M30' });
  const content = page.getByRole('textbox', { name: 'Value of Content' });
  await content.selectText();
  await page.keyboard.type('b c');
  await expect(content).toBeFocused();
  await page.getByRole('textbox', { name: 'Value of n', exact: true }).selectText();
  await page.keyboard.type('-1.5');
  const state = Buffer.from('{"tab":"billing","n":-1.5}').toString('base64url');
  await expect(tool.input).toHaveValue(`https://example.com/?q=b%2520c&s=${state}`);
});

test('a paste and each run of typing are one step, by key and by button @firefox', async ({ page, tool }) => {
  await tool.open('url-parser', { url: 'https://example.com/first' });
  await tool.input.fill('https://example.com/?a=1');
  await page.keyboard.type('23');
  await part(page, 'pathname').press('End');
  await page.keyboard.type('path');
  for (const expected of ['/?a=123', '/?a=1', '/first']) {
    await page.keyboard.press('ControlOrMeta+z');
    await expect(tool.input).toHaveValue(`https://example.com${expected}`);
  }
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await tool.button('Redo').click();
  await expect(tool.input).toHaveValue('https://example.com/?a=123');
});

test('the caret and the pointer mark a row, and a row marks the box @firefox', async ({ page, tool }) => {
  await tool.open('url-parser', { url: 'https://example.com/?a=1&b=2' });
  await tool.input.focus();
  await page.keyboard.press('End');
  await expect(row(page, 1)).toHaveClass(/marked/);
  await page.locator('.colours [data-part="host"]').hover({ force: true });
  await expect(page.locator('.cell[data-part="host"]')).toHaveClass(/marked/);
  await row(page, 0).hover();
  await expect(page.locator('.colours .marked')).toHaveText(['a', '1']);
});

test('the coloured layer is as tall as the text in the box @firefox', async ({ page, tool }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await tool.open('url-parser', { url: `https://example.com/${'größe/東京 a-b,'.repeat(30)}?q=${'x%20'.repeat(60)}` });
  const heightOf = (locator) => locator.evaluate((element) => element.scrollHeight);
  expect(Math.abs((await heightOf(page.locator('.colours'))) - (await heightOf(tool.input)))).toBeLessThan(12);
});

test('a verifier is checked and never stored', async ({ page, tool }) => {
  const verifier = 'dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk';
  const challenge = 'code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM&code_challenge_method=S256';
  await tool.open('url-parser', {
    url: `https://example.com/authorize?response_type=code&client_id=a&redirect_uri=https://a.example/cb&${challenge}`,
  });
  await page.getByText('Check a verifier').click();
  await page.getByLabel('PKCE verifier').fill(verifier);
  await expect(page.getByText('The verifier matches')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage, history.state]))).not.toContain(
    verifier,
  );
  await page.getByRole('link', { name: 'Compare with the registered address' }).click();
  await expect(page.locator('[name="a"]')).toHaveValue('https://a.example/cb');
  await page.locator('[name="b"]').fill('https://A.example:443/cb');
  await expect(tool.finding('equivalent')).toContainText('a default port or a capital letter matters');
});

test('a part that is not valid leaves the link as it was, and a host may bring its port', async ({ page, tool }) => {
  await tool.open('url-parser', { url: 'example.com:81/p' });
  await part(page, 'port').selectText();
  await page.keyboard.type('70000');
  await expect(page.getByText('Port: this is not valid')).toBeVisible();
  await expect(tool.input).toHaveValue('example.com:81/p');
  await part(page, 'port').fill('');
  await part(page, 'hostname').selectText();
  await page.keyboard.type('localhost:3000');
  await page.keyboard.press('Tab');
  await expect(part(page, 'hostname')).toHaveValue('localhost');
  await expect(part(page, 'port')).toHaveValue('3000');
  await tool.input.fill('mailto:kim@example.com');
  await expect(part(page, 'hostname')).not.toBeEditable();
});

test('a known parameter leads to its entry in the reference', async ({ page, tool }) => {
  await tool.open('url-parser', { url: 'https://example.com/?GCLID=1' });
  await tool.button('More for GCLID').click();
  await page.getByRole('link', { name: 'What is GCLID?' }).click();
  await expect(page.locator(':target')).toContainText('gclid');
});

test('a picture of a QR code fills the box, and any other file is refused @firefox', async ({ page, tool }) => {
  await tool.open('url-parser');
  const choose = (buffer) =>
    page.locator('[data-tool] [type="file"]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  const other = await page.context().newPage();
  await other.setContent(
    renderSVG('https://example.com/?from=qr', { pixelSize: 6 }).replace('<svg', '<svg width="300"'),
  );
  await choose(await other.locator('svg').screenshot());
  await expect(tool.input).toHaveValue('https://example.com/?from=qr');
  await choose(Buffer.from('no picture'));
  await expect(tool.error).toContainText('cannot open this picture');
  await expect(tool.input).toHaveValue('https://example.com/?from=qr');
});
