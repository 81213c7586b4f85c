import { words } from '../text/index.ts';
import type { Wrapper } from './types.ts';
import { afterPath, firstOf, inBase64Parameter, inParameter, inPath, withScheme } from './wrapper-readers.ts';
import { readActiveCampaign, readCjDeepLink } from './wrapper-formats.ts';

/** The vendor, its host patterns, its path, and the parameter that names the destination or a reader. */
type Row = readonly [vendor: string, hosts: string, path: RegExp, read: string | Wrapper['read']];

/** Most of these also have links that name only an advertiser or a campaign, whose page the server looks up. */
function toWrapper([vendor, hosts, path, read]: Row): Wrapper {
  return {
    vendor,
    hosts: words(hosts),
    path,
    read: typeof read === 'string' ? inParameter(read) : read,
    mayHide: true,
  };
}

const ANY_PATH = /^\//;
const NOT_HOME = /^\/./;
const HOME = /^\/$/;

/** Impact gives each advertiser a subdomain of one of these, under `.net`. */
const IMPACT_NAMES = words(`3anx 3uu8 58dp 5ad6 7eer 7tiv 8ocm68 a9yw am3t9s attfm2 c9ftyd dttq evyy fziv glg9ob i114863
  i182465 i254217 i308314 i312864 igs4ds ioym iyhh lvuv msafflnk mvvx njih ntaf obak77 pdy5 pfm4 q77h qflm rfvk rg35
  rrmo ryvx tkjf tmfhgn uikc uqhv uvwgb9 uxsi vthnbx vzew xibx xovt xwrk yvzx zlwlj8 ztk5`);
const IMPACT_HOSTS = `${IMPACT_NAMES.map((name) => `*.${name}.net`).join(' ')} *.pxf.io *.sjv.io goto.carters.com
  goto.target.com goto.walmart.com`;
const CJ_HOSTS = 'anrdoezrs.net dpbolvw.net jdoqocy.com kqzyfj.com tkqlhce.com';

const AFFILIATE_ROWS: readonly Row[] = [
  ['Impact', IMPACT_HOSTS, NOT_HOME, 'u'],
  ['Impact', 'ojrq.net', /^\/p\//, 'return'],
  ['CJ', CJ_HOSTS, /^\/click-/, 'url'],
  ['CJ', CJ_HOSTS, /^\/links\//, readCjDeepLink],
  ['Awin', 'awin1.com', /^\/(?:cread|awclick)\.php$/, firstOf(inParameter('ued'), inParameter('p'))],
  ['Awin', 'zenaps.com', /^\/rclick\.php$/, 'pr'],
  ['ShareASale', 'shareasale.com shareasale-analytics.com', /^\/r\.cfm$/, withScheme('https', inParameter('urllink'))],
  ['Rakuten', 'click.linksynergy.com', /^\/(?:deeplink|link)/, 'murl'],
  ['Rakuten', '*.nordstrom.com', /^\/Linkshare$/, 'url'],
  ['Skimlinks', 'go.skimresources.com go.redirectingat.com', ANY_PATH, 'url'],
  ['Sovrn', 'redirect.viglink.com', ANY_PATH, 'u'],
  ['Tradedoubler', '*.tradedoubler.com', /^\/click$/, 'url'],
  ['Tradedoubler', 'redir.tradedoubler.com', NOT_HOME, '_td_deeplink'],
  ['Partnerize', 'gopjn.com *.pjatr.com pjtra.com pntrac.com pntrs.com pj.nutribullet.com', /^\/t\//, 'url'],
  ['Partnerize', 'prf.hn *.prf.hn', /^\/click\//, afterPath(/^.*?\/destination(?::|%3A)/i)],
  ['Partnerize', 'c.pepperjamnetwork.com', /^\/click/, 'url'],
  ['AvantLink', '*.avantlink.com', /^\/click\.php$/, 'url'],
  ['FlexOffers', 'track.flexlinks.com', /^\/a\.ashx$/, 'url'],
  ['Effinity', 'track.effiliation.com', /^\/servlet\/effi\.redir/, 'url'],
  ['Commission Factory', 't.cfjump.com', NOT_HOME, 'url'],
  ['Digidip', '*.digidip.net', /^\/visit$/, 'url'],
  ['Howl', 'howl.me shop-links.co', /^\/link\/?$/, 'url'],
  ['Howl', '*.narrativ.com api.bam-x.com', /^\/api\/v\d\/(?:client_redirect|clickmate)\//, 'url'],
  ['Button', 'r.bttn.io', ANY_PATH, 'btn_url'],
  ['Trackonomics', 'clicks.trx-hub.com', /^\/xid\//, 'q'],
  ['Geniuslink', 'buy.geni.us target.georiot.com', NOT_HOME, 'gr_url'],
  ['Connexity', 'rd.bizrate.com rd.connexity.net', /^\/rd2?$/, 't'],
  [
    'clixGalore',
    'clixgalore.com',
    /^\/Lead\.aspx$/,
    withScheme('http', firstOf(inParameter('affdirecturl'), inParameter('lp'))),
  ],
  [
    'ValueCommerce',
    '*.valuecommerce.com *.valuecommerce.ne.jp',
    /^\/(?:servlet\/referral|resolve\/|cgi-bin\/)/,
    'vc_url',
  ],
  [
    'MediaMarkt',
    'pvn.mediamarkt.de pvn.saturn.de',
    /^\/trck\/eclick\//,
    firstOf(inParameter('url'), inBase64Parameter('url64fb')),
  ],
  ['DataFeedFile', 'deeplink-bh.datafeedfile.com', /^\/sl\b/, 'u'],
  ['Getprice', '*.getprice.com.au', /^\/prodhits\.aspx$/, 'link'],
  ['Ziff Davis', 'cc.cnet.com cc.mashable.com cc.techbargains.com cc.zdnet.com', /^\/v1\//, 'url'],
  ['CHIP', 'x.chip.de', /^\/linktrack\/button\//, 'url'],
  ['Yahoo', 'shopping.yahoo.com', /^\/rdlw$/, 'gcreferrer'],
];

/** Each of these earns someone a commission. */
export const AFFILIATE_REDIRECTS: readonly Wrapper[] = AFFILIATE_ROWS.map((row) => ({
  ...toWrapper(row),
  kind: 'affiliate',
}));

const ACTIVE_CAMPAIGN_HOSTS = words(`acemlna acemlnb acemlnc acemlnd emlnk emlnk1 emlnk2 emlnk3 emlnk4 emlnk5 emlnk6
  emlnk7 emlnk8 emlnk9`)
  .map((name) => `*.lt.${name}.com`)
  .join(' ');

const COUNTER_ROWS: readonly Row[] = [
  [
    'ActiveCampaign',
    `${ACTIVE_CAMPAIGN_HOSTS} *.bluelena.io *.golfbacksolutions.com *.prospect2.com`,
    /^\/Prod\/link-tracker$/,
    readActiveCampaign,
  ],
  ['Mailchimp', '*.mailchimp.com', /^\/mctx\/clicks$/, 'url'],
  ['Squarespace', '*.engage.squarespace-mail.com', /^\/r$/, 'u'],
  ['iContact', 'click.icptrack.com', /^\/icp\/relay\.php$/, 'destination'],
  ['Streak', '*.streak-link.com streaklinks.com', /^\/[^/]+\/./, inPath(/^\/[^/]+\/(.+)/s)],
  ['Hive', 'app.hive.co', /^\/email\/elt\//, 'next'],
  ['Lever', 't.lever-analytics.com', /^\/email-link$/, 'dest'],
  ['BackerKit', 'backerkit.com', /^\/ahoy\/messages\/[^/]+\/click$/, 'url'],
  ['Laylo', 'laylo.co llo.to', /^\/e\//, 'url'],
  ['Cision', 'c212.net', /^\/c\/link\/$/, 'u'],
  ['Recruitics', 'jsv3.recruitics.com', /^\/redirect$/, 'rx_url'],
  ['Adjust', 'app.adjust.com', NOT_HOME, 'redirect'],
  ['Adobe', '*.demdex.net', NOT_HOME, 'd_rd'],
  ['Criteo', 'cat.criteo.com', /^\/beacon$/, 'dest'],
  ['Neustar', 'd.agkn.com', /^\/pixel\//, 'l1'],
  ['Atlas', 'ad.atdmt.com', /^\/s\/go;/, 'h'],
  ['Google', 'search.app', HOME, 'link'],
  ['Google', '*.page.link', HOME, 'ofl'],
  ['ScribbleLive', 'sherlock.scribblelive.com', /^\/r$/, 'u'],
  ['pmsrv.co', 'trk.pmsrv.co trk.pm-srv.co', /^\/v2\/trk$/, 'rurl'],
  ['ouo.today', '*.ouo.today', ANY_PATH, inBase64Parameter('cr')],
  ['mailpgn.com', 't.mailpgn.com', /^\/l\//, 'fl'],
  ...(
    [
      ['*.prsm1.com', /^\/r$/],
      ['flake.creditcable.info', ANY_PATH],
      ['forocoches.com', /^\/link\.php$/],
      ['lcmspubcontact.lc.ca.gov', /^\/PublicLCMS\/LinkTracking\.php$/],
      ['mcpedl.com', /^\/leaving\/$/],
      ['sopasti.com', /^\/anime\.php$/],
      ['visit.ws', /^\/visit\//],
      ['wordseed.com', /^\/go\//],
    ] as const
  ).map(([host, path]): Row => [host.replace('*.', ''), host, path, 'url']),
];

/** Newsletters, advertising networks and the exit pages of forums. */
export const CLICK_COUNTERS: readonly Wrapper[] = COUNTER_ROWS.map(toWrapper);
