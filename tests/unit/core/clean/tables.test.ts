import { expect, test } from 'vitest';
import { findRedirector } from '../../../../src/core/clean/unwrap.ts';
import { COUNTRY_ENDINGS } from '../../../../src/core/rules/endings.ts';
import { EXCEPTIONS } from '../../../../src/core/rules/exceptions.ts';
import { GENERAL_RULES } from '../../../../src/core/rules/general-rules.ts';
import { indexByHost } from '../../../../src/core/rules/hosts.ts';
import { indexRules } from '../../../../src/core/rules/rule-index.ts';
import { BUILT_IN_RULES } from '../../../../src/core/rules/rulebook.ts';
import { SITE_RULES } from '../../../../src/core/rules/site-rules.ts';
import { parsed } from '../../../support/urls.ts';

const RULES = [...GENERAL_RULES, ...SITE_RULES];

function pagesOf({ sites = ['example.com'], paths = ['/'] }) {
  const hostOf = (site) =>
    site.replace('*.', 'a.').replace(/(\w+)\.\*$/, (_, name) => `${name}.${COUNTRY_ENDINGS[name][0]}`);
  return sites.flatMap((site) => paths.map((path) => parsed(`https://${hostOf(site)}${path}`)));
}

const exampleOf = (name) => name.replace('*', 'a').toLowerCase();

test('the tables are plain data', () => {
  expect(JSON.parse(JSON.stringify([RULES, EXCEPTIONS]))).toStrictEqual([RULES, EXCEPTIONS]);
});

test('no rule is hidden by another, on any of its sites', () => {
  for (const rule of RULES) {
    for (const page of pagesOf(rule)) {
      for (const name of rule.names)
        expect(BUILT_IN_RULES.findRule(exampleOf(name), page, 'query'), `${page.input} ${name}`).toBe(rule);
    }
  }
});

test('a name is found under each of its country endings', () => {
  for (const [name, endings] of Object.entries(COUNTRY_ENDINGS)) {
    const entriesOf = indexByHost([name], () => [`*.${name}.*`]);
    for (const ending of endings) expect(entriesOf(parsed(`https://a.${name}.${ending}/`)), ending).toEqual([name]);
  }
});

test('every exception is in lower case, and applies to a name that would be removed', () => {
  for (const exception of EXCEPTIONS) {
    expect(Object.values(exception).join()).not.toMatch(/[A-Z]/);
    const { names = ['gclid'], values = ['a'], marks } = exception;
    for (const page of pagesOf({ paths: marks?.map((mark) => `/${mark}`), ...exception })) {
      for (const name of names.map((written) => (written === 'elq*' ? 'elq' : exampleOf(written)))) {
        expect(BUILT_IN_RULES.findRule(name, page, 'query'), `${page.input} ${name}`).toBeDefined();
        expect(
          BUILT_IN_RULES.exceptionsOn(page)(name, () => values[0]),
          `${page.input} ${name}`,
        ).toBe(true);
      }
    }
  }
});

test.each([
  { names: ['a*'] },
  { names: ['abc*d'] },
  { names: ['a'], paths: ['/a'] },
  { names: ['a'], segments: ['a'] },
  { names: ['a'], sites: ['example.com'], paths: ['/A'] },
  { names: ['a'], sites: ['example.com'], exceptPaths: ['a'] },
])('the compiler refuses %j', (rule) => {
  expect(() => indexRules([{ kind: 'click', ...rule }])).toThrow('cannot have');
});

test.each([
  'https://www.trendmicro.com/a',
  'https://www.awin1.com/login',
  'https://outlook.office.com/mail/inbox',
  'https://www.nordstrom.com/s/1',
])('the other pages of a redirector are no redirects: %s', (input) => {
  expect(findRedirector(parsed(input))).toBeUndefined();
});
