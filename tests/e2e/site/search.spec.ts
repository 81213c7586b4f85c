import { expect, test } from '@playwright/test';
import { LOCALES } from '../../../src/i18n/locales.ts';
import { overflow, violations } from './accessibility.ts';
import { pathTo, ROUTES } from './built-site.ts';
import { HELD_OUT } from './search-held-out.ts';
import { LANDINGS, QUESTIONS } from './search-questions.ts';
import { TERMS, WORDS } from './search-words.ts';

const dialogOf = (page) => page.getByRole('dialog');
const boxOf = (page) => dialogOf(page).getByRole('searchbox');
const statusOf = (page) => dialogOf(page).getByRole('status');

/** The pages found. Once loaded, the search answers without waiting for anything. */
async function search(page, query) {
  await boxOf(page).fill(query);
  return page.locator('dialog li > a:first-child').evaluateAll((links) => links.map((link) => link.pathname.slice(1)));
}

async function openLoaded(page) {
  await page.keyboard.press('/');
  await boxOf(page).fill('url');
  await dialogOf(page).getByRole('link').first().waitFor();
}

/** At least this share of the questions must find one of their pages first or second. */
async function expectAnswered(page, locale, questions, share) {
  const asked = Object.entries(questions).flatMap(([ids, list]) => list.map((query) => [query, ids.split(' ')]));
  const missed = [];
  for (const [query, ids] of asked) {
    const best = (await search(page, query)).slice(0, 2);
    if (!ids.some((id) => best.includes(pathTo(locale, id)))) missed.push(`"${query}" finds ${best}`);
  }
  expect(asked.length).toBeGreaterThanOrEqual(20);
  expect.soft(asked.length - missed.length, missed.join('\n')).toBeGreaterThanOrEqual(asked.length * share);
}

for (const { code } of LOCALES) {
  test(`finds the right page first or second in ${code}, with no request for it`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(pathTo(code, 'guides'));
    await openLoaded(page);
    expect(await overflow(page)).toBe(0);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));

    const words = Object.entries(WORDS[code]).flatMap(([id, list]) => list.map((word) => [word, [id]]));
    for (const [query, ids] of [...Object.entries(TERMS), ...words]) {
      const found = (await search(page, query)).map((path) => ROUTES.find((route) => route.path === path));
      const best = found.slice(0, 2).map(({ id }) => id);
      expect
        .soft(
          best.some((id) => ids.includes(id)),
          `"${query}" finds ${best}, not ${ids}`,
        )
        .toBe(true);
      expect(found.filter(({ locale }) => locale !== code)).toEqual([]);
    }
    expect(requests).toEqual([]);
  });
}

for (const { code } of LOCALES) {
  test(`answers most questions first or second in ${code}`, async ({ page }) => {
    await page.goto(pathTo(code, 'guides'));
    await openLoaded(page);
    await expectAnswered(page, code, QUESTIONS[code], 9 / 10);
    await expectAnswered(page, code, HELD_OUT[code], 4 / 5);

    for (const [query, place] of Object.entries(LANDINGS[code])) {
      await search(page, query);
      const href = await dialogOf(page).getByRole('link').first().getAttribute('href');
      expect.soft(decodeURI(href), query).toBe(`/${place.replace(/[^#]+/, (id) => pathTo(code, id))}`);
    }
  });
}

test('marks the telling words only, and finds nothing for a word that no page has', async ({ page }) => {
  await page.goto('en/guides/');
  await openLoaded(page);
  await search(page, 'what is the difference between 401 and 403');
  const marked = await dialogOf(page).locator('mark').allTextContents();
  expect(new Set(marked.map((text) => text.replace(/\W/g, '')))).toEqual(new Set(['401', '403']));
  expect(await search(page, 'banana')).toEqual([]);
});

test('offers the parameter reference for its names, and not for words that are also names', async ({ page }) => {
  await page.goto('en/guides/');
  await openLoaded(page);
  for (const query of ['status code', 'privacy policy', 'remove tracking'])
    expect(await search(page, query), query).not.toContain('en/parameters/');
  for (const [query, anchor] of [
    ['what is gclid', 'gclid'],
    ['utm_reader', 'utm_*'],
  ]) {
    await search(page, query);
    await expect(dialogOf(page).getByRole('link').first()).toHaveAttribute('href', `/en/parameters/#${anchor}`);
  }
  expect((await search(page, 'igsh'))[1]).toBe('en/parameters/');
});

test('Enter lands on the section, whatever the status page last filtered by', async ({ page }) => {
  await page.goto('en/http-status-codes/#q=3xx');
  await expect(page.locator('[data-input]')).toHaveValue('3xx');
  await page.goto('en/guides/');
  await openLoaded(page);
  await search(page, '307');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/http-status-codes\/#307$/);
  await page.locator('[data-state="ready"]').waitFor();
  await expect(page.locator('[data-input]')).toHaveValue('');
  await expect(page.locator('[id="307"]')).toBeInViewport();
});

test('loads only when opened, and works by keyboard', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('en/url-encoder/');
  await page.locator('[data-state="ready"]').waitFor();
  const input = page.locator('[data-input]');
  await input.fill('a');
  await input.press('/');
  await expect(input).toHaveValue('a/');
  expect(requests.filter((url) => url.includes('/search/'))).toEqual([]);

  await input.press('Control+k');
  await expect(boxOf(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(input).toBeFocused();

  const question = page.locator('.question h3').last();
  await page.getByRole('button', { name: 'Search' }).click();
  await boxOf(page).fill(await question.textContent());
  const result = page.locator(`dialog a[href="/en/url-encoder/#${await question.getAttribute('id')}"]`).last();
  await expect(result.locator('mark').first()).toBeVisible();
  expect(await violations(page)).toEqual([]);
  const links = dialogOf(page).getByRole('link');
  await page.keyboard.press('ArrowDown');
  await expect(links.first()).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await expect(links.last()).toBeFocused();
  await result.press('Enter');
  await expect(dialogOf(page)).toBeHidden();
  await expect(question).toBeInViewport();
});

test('leaves widgets and navigation out', async ({ page }) => {
  await page.goto('en/guides/');
  await openLoaded(page);
  for (const phrase of ['Skip to content', 'Related tools', 'Last checked on', 'This tool needs JavaScript'])
    expect(await search(page, `"${phrase}"`), phrase).toEqual([]);
  await expect(statusOf(page)).toContainText('Nothing found');
});

test('hands a pasted URL to the parser, as text and through no address', async ({ page }) => {
  const url = 'https://example.com/<img src=x>?token=confidential';
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  page.on('framenavigated', (frame) => addresses.push(frame.url()));
  await page.goto('en/guides/');
  await page.keyboard.press('/');
  await boxOf(page).fill(url);
  await expect(dialogOf(page).locator('code')).toHaveText(url);
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-tool="url-parser"] [data-input]')).toHaveValue(url);
  expect(addresses.filter((address) => address.includes('confidential'))).toEqual([]);
});

for (const file of ['dialog.js', 'pagefind.js', '*.pagefind', '*.pf_meta', 'index/*', 'fragment/*']) {
  test(`says when ${file} fails to load, and tries again`, async ({ page }) => {
    await page.route(`**/search/${file}`, (route) => route.abort());
    await page.goto('en/guides/');
    await page.keyboard.press('/');
    await expect(page.getByText('The search could not be loaded')).toBeInViewport();
    await page.unrouteAll();
    await page.getByRole('button', { name: file === 'dialog.js' ? 'Search' : 'Try again' }).click();
    await boxOf(page).fill('encoder');
    await expect(statusOf(page)).toContainText(/pages? found/);
  });
}
