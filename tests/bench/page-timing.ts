/** Runs in the page. Enters the text, if there is one, as soon as there is a box, and notes when its result has been painted. */
function enterText({ text, shows, untilReady }) {
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  const isShown = () =>
    (shows ? find('[data-tool]').textContent.includes(shows) : true) && (!untilReady || find('[data-state="ready"]'));
  window.timing = (async () => {
    while (!find('[data-input]')) await frame();
    const start = performance.now();
    if (text) {
      find('[data-input]').value = text;
      find('[data-input]').dispatchEvent(new Event('input', { bubbles: true }));
    }
    do await frame();
    while (!isShown());
    await new Promise((painted) => setTimeout(painted));
    return { start, end: performance.now() };
  })();
}

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** From navigation to the painted result, with a 4 times slower CPU on a 1.6 Mbit/s line with 150 ms of latency. */
export async function timeColdStart(page, path, job) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(enterText, job);
  await page.goto(path, { waitUntil: 'commit' });
  return (await page.evaluate(() => window.timing)).end;
}

export async function openLoaded(page, path) {
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.locator('[data-state="ready"]').waitFor();
}

/** From entering text on a loaded page to its painted result. */
export async function timeEntry(page, job) {
  await page.evaluate(enterText, job);
  const { start, end } = await page.evaluate(() => window.timing);
  return end - start;
}

/** The main thread's work for each of twenty keystrokes, layout included. */
export function timeKeystrokes(page) {
  return page.evaluate(async () => {
    const box = document.querySelector('[data-input]');
    const times = [];
    box.focus();
    box.setSelectionRange(box.value.length, box.value.length);
    for (const character of '12345678901234567890') {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      document.execCommand('insertText', false, character);
      await new Promise((painted) => setTimeout(painted));
      times.push(performance.now() - start);
    }
    return times;
  });
}
