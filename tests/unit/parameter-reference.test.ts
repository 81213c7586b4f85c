import { expect, test } from 'vitest';
import { parameterAnchor } from '../../src/core/rules/anchor.ts';
import { GENERAL_RULES } from '../../src/core/rules/general-rules.ts';
import { SITE_RULES } from '../../src/core/rules/site-rules.ts';
import { referenceEntries, referenceNames, spellingsOf } from '../../src/site/parameters/entries.ts';
import { forOtherSites, matching } from '../../src/site/parameters/matching.ts';
import { entryAskedFor } from '../../src/site/search/reference.ts';

const entries = referenceEntries();
const entryAt = (anchor) => entries.find(({ names }) => names.includes(decodeURIComponent(anchor.slice(1))));

test('the anchor of every name that a rule removes leads to an entry with that rule', () => {
  for (const rule of [...GENERAL_RULES, ...SITE_RULES])
    for (const name of rule.names)
      expect(entryAt(parameterAnchor(name.toLowerCase().replace('*', 'anything')))?.rules, name).toContain(rule);
});

test('a whole name wins over a prefix, and a prefix leaves out its exceptions', () => {
  expect(entryAt('#utm_email').rules.map(({ kind }) => kind)).toEqual(['person']);
  expect(entryAt('#utm_source')).toMatchObject({ uses: [{ meaning: 'source' }], rules: [{ kind: 'campaign' }] });
  expect(['utm_reader', 'utm_zone'].map(parameterAnchor)).toEqual(['#utm_*', '#utm_zone']);
});

test('a name is shown as its standard spells it', () => {
  for (const name of ['SAMLRequest', 'RelayState', 'SigAlg', 'X-Amz-Security-Token', 'client_secret', 'code_verifier'])
    expect(spellingsOf(name.toLowerCase())).toEqual([name]);
  expect(entryAskedFor(['relaystate'], referenceNames()).name).toBe('RelayState');
});

test.each([
  ['?fbclid=abc', ['fbclid']],
  ['refresh_token=', ['refresh_token']],
  ['&GCLID', ['gclid']],
  ['gclid, fbclid', ['gclid', 'fbclid']],
  ['gclid fbclid', ['gclid', 'fbclid']],
  ['redirect uri', ['redirect_uri']],
  ['?fields=code,state&gclid=1', ['gclid']],
  ['https://example.com/code?utm_reader=a&amp;mc_eid=b&unheard=scope#id_token=c', ['utm_*', 'mc_eid', 'id_token']],
  ['https://example.com/?unheard=1', []],
])('the filter %s shows the entries of %j', (typed, names) => {
  const listed = entries.map(({ names }) => ({ names, labels: '' }));
  expect(matching(typed, listed).map(({ names }) => names)).toEqual(names.map((name) => entryAt(`#${name}`).names));
});

test.each([
  ['https://www.youtube.com/watch?v=x&t=30', ['x.com', 'amazon.*']],
  ['x.com/kim/status/1?t=a', ['amazon.*']],
  ['https://www.amazon.de/dp/1?tag=a', ['x.com']],
  ['?t=30', []],
])('for %s, what holds only on %j is left out', (typed, others) => {
  const notes = [{ sites: ['x.com'] }, { sites: ['amazon.*'] }];
  expect(forOtherSites(typed, notes).flatMap(({ sites }) => sites)).toEqual(others);
});
