import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { bundle } from '../support/bundle.ts';
import { medianFigures, ms, ratio } from './harness.ts';
import { linkList } from './inputs.ts';
import { timesAndPeak } from './memory.ts';
import { openLoaded } from './page-timing.ts';

const COUNT = 100_000;
/** With a hyperlink on each, so many are near the workbook limit. */
const MOST_IN_WORKBOOK = 200_000;

/** The table's own work, without its worker and its page, beside a plain loop that builds every row. */
export function linkTable({ withPage }) {
  return withPage(async (page) => {
    await page.addScriptTag({ content: await bundle('tests/bench/table-steps.ts', 'steps') });
    await page.evaluate((text) => void (window.text = text), linkList(COUNT));
    const times = await medianFigures(async () => ({
      'plain loop': await page.evaluate((count) => window.steps.plainLoop(window.text, count), COUNT),
      ...(await page.evaluate((count) => window.steps.tableSteps(window.text, count), COUNT)),
    }));
    const rowOf = ([step, time]) => [step, { time: ms(time), ratio: ratio(time, times['plain loop']) }];
    return Object.fromEntries(Object.entries(times).map(rowOf));
  });
}

async function openLargeFile(page, path) {
  await openLoaded(page, 'en/link-table/');
  const start = performance.now();
  const when = (locator) =>
    locator
      .first()
      .waitFor()
      .then(() => performance.now() - start);
  await page.locator('[data-tool] input[type="file"]').first().setInputFiles(path);
  return {
    'first rows': await when(page.getByRole('grid').getByText('https://s0.example')),
    'all rows': await when(page.locator('[data-field="link-count"]', { hasText: /\d/ })),
    findings: await when(page.locator('[data-state="ready"]')),
  };
}

const each = (links, write) => links.map((link, index) => write(link, index + 1)).join('');
const related = (id, type, target, more = '') =>
  `<Relationship Id="rId${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"${more}/>`;

/** With the attributes that LibreOffice gives each row, which are more than Excel's. */
function workbook(links, { cell, strings = '', hyperlinks = '', targets = '' }) {
  const row = (link, number) =>
    `<row r="${number}" customFormat="false" ht="12.8" hidden="false" customHeight="false" outlineLevel="0" collapsed="false"><c r="A${number}" s="0" ${cell(link, number)}</c></row>`;
  const parts = {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships>${related(1, 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': '<workbook><sheets><sheet name="Links" r:id="rId1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships>${related(1, 'worksheet', 'sheet.xml')}${related(2, 'sharedStrings', 'strings.xml')}</Relationships>`,
    'xl/sheet.xml': `<worksheet><sheetData>${each(links, row)}</sheetData>${hyperlinks}</worksheet>`,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    ...(targets && { 'xl/_rels/sheet.xml.rels': `<Relationships>${targets}</Relationships>` }),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

const sharedStrings = (links) => ({
  cell: (_, number) => `t="s"><v>${number - 1}</v>`,
  strings: each(links, (link) => `<si><t xml:space="preserve">${link}</t></si>`),
});

const FILES = {
  text: (links) => links.join('\n'),
  'shared strings': (links) => workbook(links, sharedStrings(links)),
  'inline strings': (links) => workbook(links, { cell: (link) => `t="inlineStr"><is><t>${link}</t></is>` }),
  hyperlinks: (links) =>
    workbook(links, {
      ...sharedStrings(links),
      hyperlinks: `<hyperlinks>${each(links, (_, number) => `<hyperlink ref="A${number}" r:id="rId${number}"/>`)}</hyperlinks>`,
      targets: each(links, (link, number) => related(number, 'hyperlink', link, ' TargetMode="External"')),
    }),
};

/** From choosing a file to the whole table, in the real page. */
export async function largeTables(harness) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const path = join(folder, 'links.txt');
  const rows = {};
  for (const [kind, contentOf] of Object.entries(FILES)) {
    for (const length of [COUNT, kind === 'text' ? 10 * COUNT : MOST_IN_WORKBOOK]) {
      const links = Array.from({ length }, (_, index) => `https://s${index % 5000}.example/a?id=${index}`);
      writeFileSync(path, contentOf(links));
      rows[`${length} short links, ${kind}`] = await timesAndPeak(harness, (page) => openLargeFile(page, path));
    }
  }
  rmSync(folder, { recursive: true });
  return rows;
}
