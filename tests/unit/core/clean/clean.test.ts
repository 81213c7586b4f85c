import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cleanUrl } from '../../../../src/core/clean/clean.ts';
import { trackerLookup } from '../../../../src/core/clean/trackers.ts';
import { BUILT_IN_RULES } from '../../../../src/core/rules/rulebook.ts';
import { applySplices, textOf } from '../../../../src/core/text/span.ts';
import { emptyUrl, parseUrl } from '../../../../src/core/url/parse.ts';
import { decodedKey, queryPairs } from '../../../../src/core/url/query.ts';
import { corpusTitle, hasCorpus, readCorpus } from '../../../support/corpus.ts';
import { glued, parsed, SEEDED } from '../../../support/urls.ts';

const clean = (input, keep?) => cleanUrl(parsed(input), BUILT_IN_RULES, keep);
const lookUp = (input) => trackerLookup(parsed(input), BUILT_IN_RULES)(queryPairs(parsed(input))[0]);
const SITE = 'https://example.com';

describe('trackers', () => {
  test.each([
    ['/s?q=f%23%20g%2B%2B&flag&gclid=1&p=/a,b:c~#t1:YQ==', '/s?q=f%23%20g%2B%2B&flag&p=/a,b:c~#t1:YQ=='],
    ['/baja-california?mc_eid=1', '/baja-california'],
    ['/a?fbclid=1&msclkid=2&mc_cid=3&mc_eid=4#x', '/a#x'],
    ['/?UTM_Source=x&utm%5Fmedium=y&utm_term&a=%FC', '/?a=%FC'],
    ['/?a=1&amp;utm_source=x&amp;b=2', '/?a=1&amp;b=2'],
    ['/?utm_source=x&amp;utm_medium=y&amp;b=2', '/?b=2'],
    ['/?q=a &utm_source=x', '/?q=a &'],
    ['/news?utm_medium=Social#Echobox=1700000000', '/news'],
    ['/#xtor=RSS-1', '/'],
    ['/#?utm_source=x', '/'],
    ['/#xtor=RSS-1?utm_source=x', '/'],
    ['/#xtor=RSS-1:~:text=word', '/#:~:text=word'],
    ['/#top&utm_source=x', '/#top'],
    ['/#/inbox?tab=2&utm_source=x', '/#/inbox?tab=2'],
    ['/#/inbox?utm_source=x', '/#/inbox'],
    ['/blog?mkt_tok=A&p=1', '/blog?p=1'],
    ['/blog?mkt_tok=A&utm_content=unsubscribe', '/blog'],
    ['/why-people-unsubscribe-from-your-list?mc_eid=1', '/why-people-unsubscribe-from-your-list'],
    ['/unsubscribe?mc_eid=1&utm_source=x', '/unsubscribe?mc_eid=1'],
  ])('%s becomes %s', (before, after) => {
    expect(clean(SITE + before)).toMatchObject({ text: SITE + after, status: 'cleaned' });
  });

  test.each([
    ['https://youtu.be/A?si=x&t=90&list=L', 'https://youtu.be/A?t=90&list=L'],
    ['https://M.YouTube.com./watch?v=A&si=x#t=9', 'https://M.YouTube.com./watch?v=A#t=9'],
    ['https://x.com/a/status/1?s=20&t=x#t=1', 'https://x.com/a/status/1#t=1'],
    [
      'https://www.amazon.co.jp/s?keywords=a&s=b&smid=c&psc=1&pd_rd_w=x',
      'https://www.amazon.co.jp/s?keywords=a&s=b&smid=c&psc=1',
    ],
    ['https://kim.medium.com/p?sk=00ff&source=x', 'https://kim.medium.com/p?sk=00ff'],
    ['https://www.facebook.com/a?mibextid=x&__cft__%5B0%5D=y', 'https://www.facebook.com/a'],
    ['https://de.linkedin.com/posts/a?rcm=x', 'https://de.linkedin.com/posts/a'],
    ['shop://item/1?utm_source=x&id=2', 'shop://item/1?id=2'],
  ])('%s becomes %s', (before, after) => {
    expect(clean(before).text).toBe(after);
  });

  test.each([
    'https://git.example.org/refs/switch?destination=tree&ref=v2',
    `${SITE}/?utm_source=x\\u0026id=4`,
    ...`baja cancelar-suscripcion desuscribirse preferencias ver-en-el-navegador préférences version-en-ligne
      newsletter-einstellungen 配信停止 メルマガ解除 إلغاء-الاشتراك unsubscribe-from-our-weekly-newsletter
      view-this-email-in-your-browser settings/notifications`
      .split(/\s+/)
      .map((path) => `${SITE}/${path}?mkt_tok=1`),
    `${SITE}/units?si=1&s=2&t=3&cmpid=4&__proto__=5&constructor=6`,
    `${SITE}/map?utm_zone=32&utm_x=1`,
    `${SITE}/p?id=4?utm_source=mail`,
    `${SITE}/p?utm_source=mail;id=4`,
    `${SITE}/docs#utm_source`,
    `${SITE}/#:~:text=a&utm_source=x`,
    `${SITE}/index.php/email/emailWebview?mkt_tok=A&md_id=7`,
    `${SITE}/email-preferences/?_kx=A`,
    `${SITE}/?action=opt_out&mc_eid=1`,
    `${SITE}/#/newsletter/abmelden?mc_eid=1`,
    'https://unsubscribe.example.com/?mkt_tok=A',
    'https://mailchi.mp/example/news?e=1',
    'https://x.com/i/redirect?t=1',
    'https://amazon.github.io/?tag=a',
    'https://amazon.xyz/?tag=a',
    'https://aws.amazon.com/blogs/?tag=a',
    'https://notyoutube.com/?si=1',
    'https://youtube.com@example.com/?si=1',
    'mailto:kim@example.com?utm_source=x',
    'data:text/plain,a?utm_source=x',
    'javascript://%0Aa?utm_source=x:y',
    'file:///a?utm_source=x',
  ])('%s stays', (input) => {
    expect(clean(input)).toMatchObject({ text: input, status: 'unchanged', removals: [] });
  });

  test('a bare query is cleaned', () => {
    const bare = (input) => {
      const url = emptyUrl(input);
      return { ...url, query: input, spans: { ...url.spans, query: { start: 0, end: input.length } } };
    };
    expect(cleanUrl(bare('utm_source=x&a=1'), BUILT_IN_RULES).text).toBe('a=1');
    expect(cleanUrl(bare('utm_source=x'), BUILT_IN_RULES).text).toBe('');
  });

  test('one of two equal keys can be put back, and stays listed', () => {
    const input = `${SITE}/?gclid=1&gclid=2`;
    const { text, removals } = clean(input, ({ id }) => id === clean(input).removals[1].id);
    expect(text).toBe(`${SITE}/?gclid=2`);
    expect(removals.map(({ span, putBack }) => [textOf(input, span), putBack])).toEqual([
      ['gclid=1', false],
      ['gclid=2', true],
    ]);
    expect(clean(input, () => true).status).toBe('unchanged');
  });

  test('the look-up knows the site and the value, and marks what cleaning spares', () => {
    expect(lookUp('https://youtu.be/A?si=1')).toEqual({ vendor: 'YouTube', kind: 'share' });
    expect(lookUp(`${SITE}/?si=1`)).toBeUndefined();
    expect(lookUp(`${SITE}/?__s=2`)).toBeUndefined();
    expect(lookUp(`${SITE}/unsubscribe?MC_EID=1&sig=1`)?.kind).toBe('person');
    expect(lookUp('mailto:a@example.com?utm_source=x')).toBeUndefined();
  });

  test.each([
    ['https://www.amazon.de/dp/B0?tag=blog-21', 'affiliate'],
    ['https://www.ebay.com/itm/1?campid=5', 'affiliate'],
    [`${SITE}/?irclickid=A`, 'affiliate'],
    [`${SITE}/?_cldee=A`, 'person'],
    [`${SITE}/?__s=a1b2c3d4e5f6`, 'person'],
    [`${SITE}/?tblci=A`, 'click'],
  ])('%s loses a tracker of the kind %s', (input, kind) => {
    expect(clean(input)).toMatchObject({ text: input.split('?')[0], removals: [{ kind, byOwnRule: false }] });
  });

  test.each([
    ['https://www.xiaohongshu.com/explore/a?xsec_token=A=', '&xhsshare=CopyLink'],
    ['https://www.ebay.de/itm/1?var=42', '&media=COPY&hash=item1'],
    ['https://es.aliexpress.com/item/1.html?pdp_ext_f=%7B%7D&sourceType=620', '&utparam=%257B%257D'],
    ['https://www.google.com/?hl=de', '&gws_rd=ssl'],
    [`${SITE}/?awc=2&nb_results=5&mbid=1&btag=Kim&maf=0.1`, '&nb_adid=1'],
  ])('%s stays, and %s goes', (kept, trackers) => {
    expect(clean(kept + trackers).text).toBe(kept);
  });
});

describe('trackers in the path', () => {
  const AMAZON = 'https://www.amazon.com';

  test.each([
    ['/Lamp/dp/B0/ref=sr_1_4?qid=1&th=1', '/Lamp/dp/B0?th=1'],
    ['/dp/B0/ref=sr_1_4', '/dp/B0'],
    ['/dp/B0/REF=a/132-1?th=1#top', '/dp/B0/132-1?th=1#top'],
    ['/dp/B0/ref=a/', '/dp/B0/'],
    ['/ref=nav_logo', '/'],
    ['/ref=a/ref=b?qid=1', '/'],
    ['/a /ref=b', '/a /'],
  ])('%s becomes %s', (before, after) => {
    const { text, deletions } = clean(AMAZON + before);
    expect([text, applySplices(AMAZON + before, deletions)]).toEqual([AMAZON + after, AMAZON + after]);
  });

  test.each([
    `${SITE}/dp/B0/ref=a`,
    `${AMAZON}/dp/B0/href=a/tag=b/ref`,
    `${AMAZON}/dp/ref=a/../B0`,
    `${AMAZON}/dp/ref=a\\B0`,
    `${AMAZON}/s/ref=a&keywords=lamp`,
    `${AMAZON}/ap/signin/ref=a`,
  ])('%s stays', (input) => {
    expect(clean(input).text).toBe(input);
  });

  test('a segment is listed first, and can be put back', () => {
    const input = `${AMAZON}/dp/B0/ref=a?tag=b`;
    expect(clean(input).removals.map(({ span }) => textOf(input, span))).toEqual(['ref=a', 'tag=b']);
    expect(clean(input, ({ key }) => key === 'ref').text).toBe(`${AMAZON}/dp/B0/ref=a`);
  });
});

describe('what is spared, and why', () => {
  test.each([
    ['exception', 'https://acme.transfernow.net/en/cld?utm_source=20270101Ab&utm_medium=Xy'],
    ['exception', 'https://www.sendgb.com/upload/?utm_source=Ab'],
    ['exception', 'https://www.google.de/maps/place/a?utm_campaign=x'],
    ['exception', 'https://www.google.com/s?tbm=map&gs_l=x'],
    ['exception', 'https://www.wsj.com/articles/a?mod=djemalertNEWS'],
    ['exception', `${SITE}/user/1/confirmNewEmail/A?utm_source=x`],
    ['exception', 'wss://example.com/?_ga=1'],
    ['inner-address', 'https://web.archive.org/web/20200101000000/https://example.com/a?utm_source=x#xtor=1'],
    ['inner-address', 'https://web.archive.org/web/2020id_/example.com/a?utm_source=x'],
    ['inner-address', 'https://archive.example.org/newest/www.example.com/a?utm_source=x'],
    ['inner-address', 'https://proxy.example.org/HTTP:/example.com/a?utm_source=x'],
    ['inner-address', 'https://mail.example.org/c/https%3A%2F%2Fexample.com/1?utm_source=x'],
    ['inner-address', 'https://guard.example.net/v2/___https://example.com/a?id=7&utm_source=mail___.YzJ1'],
    ['holds-another', `${SITE}/?utm_source=x?id=4`],
    ['holds-another', `${SITE}/?utm_source=example.com?ids[]=4`],
    ['holds-another', `${SITE}/?utm_source=x;id=4`],
    ['recipient', `${SITE}/unsubscribe?mc_eid=1`],
    ['signed', `${SITE}/?utm_source=x&sig=A`],
    ['redirect', 'https://u1.ct.sendgrid.net/ls/click?upn=A&utm_source=x'],
    ['exception', 'https://github.com/a/b?utm_source=x&fbclid=y'],
  ])('%s: %s', (cause, input) => {
    const { text, spared } = clean(input);
    expect([text, ...new Set(spared.map((tracker) => tracker.cause))]).toEqual([input, cause]);
  });

  test.each([
    'https://www.transfernow.net/en/cld?fbclid=1',
    'https://nottransfernow.net/?utm_source=x',
    'https://www.google.de/search?utm_campaign=x&gs_l=x',
    'https://www.wsj.com/articles/a?mod=hp_lead',
    'https://github.com/a/b?notification_referrer_id=x&email_source=notifications',
    'https://www.geico.com/a?otm_source=onsite&otm_medium=onespot',
    'https://www.backcountry.com/a?CMP_SKU=A1&mr%3AtrackingCode=F3',
    'https://docs.aws.amazon.com/a.html?sc_ichannel=ha&trk=x',
    'https://gooday.nikkei.co.jp/a?waad=x&n_cid=y',
    'https://pkg.go.dev/github.com/a/b?utm_source=godoc',
    `${SITE}/2020/index.html?utm_source=x`,
    `${SITE}/what-is-https?utm_medium=mailinglist`,
    `${SITE}/?utm_referrer=https://example.org/?id=4`,
    `${SITE}/?utm_referrer=example.org%2Fa?id=4`,
    `${SITE}/?utm_term=why?`,
  ])('but nothing in %s', (input) => {
    expect(clean(input).text).toBe(input.split('?')[0]);
  });
});

describe('properties', () => {
  const PIECES = [
    ...'??##&&&==/ ;\t',
    'utm_source=x',
    'gclid',
    'mc_eid=1',
    'si=1',
    'a=1',
    'amp;',
    ':~:',
    'unsubscribe',
    'sig',
    '%FC',
  ];
  const links = fc
    .tuple(fc.constantFrom(`${SITE}/`, 'https://youtu.be/?', 'https://bit.ly/a#'), glued(PIECES))
    .map((parts) => parts.join(''));
  const MANY = { ...SEEDED, numRuns: 10_000 };

  function isSubsequence(part, whole) {
    let found = 0;
    for (const character of whole) if (character === part[found]) found += 1;
    return found === part.length;
  }

  test('without a wrapper, cleaning only deletes, and every other pair survives', async () => {
    const keptPairs = (url, removals) =>
      queryPairs(url)
        .filter(({ start }) => !removals.some(({ span }) => span.start === start))
        .map((pair) => decodedKey(url.input, pair).replace(/^(amp;)+/, ''))
        .filter(Boolean);
    await fc.assert(
      fc.property(links, (input) => {
        const { text, removals, destination } = clean(input);
        expect(isSubsequence(text, input)).toBe(true);
        expect(parsed(text).path).toBe(destination.path);
        expect(keptPairs(parsed(text), [])).toEqual(keptPairs(destination, removals));
      }),
      MANY,
    );
  });

  const shopLinks = glued([...PIECES, '/ref=a', '/ref=a', '/dp', '/..', 'tag=a']).map(
    (rest) => `https://amazon.de/${rest}`,
  );

  test('cleaning twice equals cleaning once', async () => {
    await fc.assert(
      fc.property(fc.oneof(links, shopLinks), fc.boolean(), (link, isWrapped) => {
        const { text } = clean(isWrapped ? `https://www.google.com/url?q=${encodeURIComponent(link)}#xtor=1` : link);
        expect(clean(text).text).toBe(text);
      }),
      MANY,
    );
  });
});

describe.skipIf(!hasCorpus)(corpusTitle('public data'), () => {
  test('the common names are covered, but for those that the docs explain', () => {
    const names = readCorpus('trackers/common-names.txt').trim().split(/\s+/);
    expect(names.filter((name) => !lookUp(`${SITE}/?${name}=a1b2c3d4`))).toEqual(['cmpid', 'fb_comment_id']);
  });

  test('real links lose only their trackers', () => {
    const urls = readCorpus('urls/kasztp.txt')
      .split(/\r?\n/)
      .map((line) => parseUrl(line));
    const touched = urls
      .filter((url) => url.ok)
      .map((url) => cleanUrl(url, BUILT_IN_RULES))
      .filter(({ status }) => status !== 'unchanged');
    expect(touched.map(({ removals }) => removals.map(({ key }) => key))).toEqual([['utm_id'], ['WT.mc_id']]);
    for (const { text } of touched) expect(clean(text).text).toBe(text);
  });
});
