import { words } from '../text/index.ts';
import { AFFILIATE_REDIRECTS, CLICK_COUNTERS } from './click-counters.ts';
import type { Wrapper } from './types.ts';
import { firstOf, inBase64Parameter, inParameter, inPath } from './wrapper-readers.ts';
import {
  readAmpCache,
  readAmpViewer,
  readBing,
  readCheckPoint,
  readMandrill,
  readPostmark,
  readSteam,
  readTurboPage,
} from './wrapper-formats.ts';
import { readProofpoint1, readProofpoint2, readProofpoint3 } from './proofpoint.ts';

const PROOFPOINT = ['urldefense.com', 'urldefense.proofpoint.com', 'urldefense.us'];
const DEREFERRER = { path: /^\/mail\/client\/(?:[^/]+\/)?dereferrer\/?$/, read: inParameter('redirecturl') };
const AMP_FRAGMENT = /(?:^|&)(?:aoh|amp_tf|amp_ct|ampshare|referrer|origin)=/;

export const WRAPPERS: readonly Wrapper[] = [
  {
    vendor: 'Outlook Safe Links',
    hosts: words(`*.safelinks.protection.outlook.com *.safelinks.protection.office365.us
      *.safelinks.protection.partner.outlook.cn`),
    path: /^\/(?:$|ap\/)/,
    read: inParameter('url'),
    recipient: 'data',
  },
  {
    vendor: 'Outlook Safe Links',
    hosts: words('outlook.office.com outlook.office365.com outlook.cloud.microsoft'),
    path: /^\/mail\/safelink\.html$/,
    read: inParameter('url'),
  },
  {
    vendor: 'Microsoft Teams',
    hosts: ['statics.teams.cdn.office.net', 'teams.public.onecdn.static.microsoft'],
    path: /^\/evergreen-assets\/safelinks\//,
    read: inParameter('url'),
    recipient: 'data',
  },
  { vendor: 'Proofpoint', hosts: PROOFPOINT, path: /^\/v1\/url$/, read: readProofpoint1 },
  { vendor: 'Proofpoint', hosts: PROOFPOINT, path: /^\/v2\/url$/, read: readProofpoint2 },
  { vendor: 'Proofpoint', hosts: PROOFPOINT, path: /^\/v3\/__/, read: readProofpoint3 },
  { vendor: 'Cisco', hosts: ['secure-web.cisco.com'], read: inPath(/^\/[^/]+\/(.+)/s) },
  { vendor: 'Barracuda', hosts: ['linkprotect.cudasvc.com'], path: /^\/url$/, read: inParameter('a') },
  { vendor: 'Sophos', hosts: ['*.protection.sophos.com'], path: /^\/$/, read: inBase64Parameter('u') },
  {
    vendor: 'Check Point',
    hosts: ['protect.checkpoint.com', 'url.avanan.click'],
    path: /^\/v2\/(?:r\d+\/)?___/,
    read: readCheckPoint,
    mayHide: true,
  },
  { vendor: 'Check Point', hosts: ['*.url-protection.com'], path: /^\/v1\/(?:r\d+\/)?url$/, read: inParameter('o') },
  {
    vendor: 'Trend Micro',
    hosts: ['*.trendmicro.com'],
    path: /^\/wis\/clicktime\/v1\/query$/,
    read: inParameter('url'),
  },
  { vendor: 'Symantec', hosts: ['clicktime.symantec.com'], read: inParameter('u') },
  { vendor: 'GMX', hosts: words('deref-gmx.net deref-gmx.com deref-gmx.fr deref-gmx.co.uk'), ...DEREFERRER },
  { vendor: 'WEB.DE', hosts: ['deref-web.de', 'deref-web-02.de'], ...DEREFERRER },
  { vendor: 'mail.com', hosts: ['deref-mail.com'], ...DEREFERRER },
  {
    vendor: 'Google',
    hosts: ['google.*', 'images.google.*', 'maps.google.*'],
    path: /^\/url$/,
    read: inParameter('url', 'q'),
  },
  {
    vendor: 'Google Ads',
    hosts: ['google.*', 'googleadservices.com', 'googleads.g.doubleclick.net', 'adclick.g.doubleclick.net'],
    path: /^\/(?:aclk|pagead\/aclk|pcs\/click)$/,
    read: inParameter('adurl'),
  },
  { vendor: 'Google AMP', hosts: ['google.*'], path: /^\/amp\/./, read: readAmpViewer, ownFragment: AMP_FRAGMENT },
  {
    vendor: 'AMP Cache',
    hosts: ['*.cdn.ampproject.org', '*.bing-amp.com'],
    path: /^\/[cvir]\//,
    read: readAmpCache,
    ownFragment: AMP_FRAGMENT,
  },
  { vendor: 'Bing', hosts: ['bing.com', 'cn.bing.com'], path: /^\/ck\/a$/, read: readBing },
  { vendor: 'DuckDuckGo', hosts: ['duckduckgo.com'], path: /^\/l\/?$/, read: inParameter('uddg') },
  { vendor: 'Yahoo', hosts: ['r.search.yahoo.com'], read: inPath(/\/RU=([^/]+)(?:\/R[KS]=|$)/) },
  {
    vendor: 'Facebook',
    hosts: ['facebook.com', 'l.facebook.com', 'lm.facebook.com', 'l.messenger.com'],
    path: /^\/(?:l\.php|flx\/warn\/?)$/,
    read: inParameter('u'),
  },
  { vendor: 'Instagram', hosts: ['l.instagram.com'], path: /^\/$/, read: inParameter('u') },
  { vendor: 'Threads', hosts: ['l.threads.net', 'l.threads.com'], path: /^\/$/, read: inParameter('u') },
  { vendor: 'YouTube', hosts: ['youtube.com'], path: /^\/redirect$/, read: inParameter('q') },
  {
    vendor: 'LinkedIn',
    hosts: ['linkedin.com'],
    path: /^\/(?:redir\/redirect|safety\/go)\/?$/,
    read: inParameter('url'),
  },
  { vendor: 'Reddit', hosts: ['out.reddit.com'], path: /^\//, read: inParameter('url') },
  { vendor: 'Reddit', hosts: ['click.redditmail.com'], path: /^\/CL0\//, read: inPath(/^\/CL0\/([^/]+)\//) },
  { vendor: 'Steam', hosts: ['steamcommunity.com'], path: /^\/linkfilter\/?$/, read: readSteam },
  { vendor: 'Slack', hosts: ['slack-redir.net'], path: /^\/link$/, read: inParameter('url') },
  { vendor: 'VK', hosts: ['vk.com', 'away.vk.com'], path: /^\/away\.php$/, read: inParameter('to') },
  { vendor: 'Amazon SES', hosts: ['*.awstrack.me'], path: /^\/L0\//, read: inPath(/^\/L0\/([^/]+)\//) },
  { vendor: 'Postmark', hosts: ['click.pstmrk.it', 'track.pstmrk.it'], read: readPostmark, mayHide: true },
  {
    vendor: 'Mandrill',
    hosts: ['mandrillapp.com'],
    path: /^\/track\/click/,
    read: firstOf(readMandrill, inParameter('url')),
  },
  { vendor: 'Yandex Turbo', hosts: ['*.turbopages.org'], path: /^\/[^/.]+\.[^/]+\/s\//, read: readTurboPage },
  {
    vendor: 'y2u.be',
    hosts: ['y2u.be'],
    path: /^\/[\w-]{11}$/,
    read: ({ path, query }) => [`https://www.youtube.com/watch?v=${path.slice(1)}${query ? `&${query}` : ''}`],
  },
  ...AFFILIATE_REDIRECTS,
  ...CLICK_COUNTERS,
];
