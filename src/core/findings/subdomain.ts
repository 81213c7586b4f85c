import type { CheckCodes } from '../codes.ts';
import type { Finding } from '../finding.ts';
import { splitDomain, type ParsedUrl } from '../url/index.ts';
import { shorten } from '../text/index.ts';
import { mayBeDisguised } from './sieve.ts';

/** A site's name. `www.net.example.edu` and `api.de.example.com` start with a role instead. */
const NAME = String.raw`(?<![^.])(?!(?:www\d*|api|app|cdn|ftp|mail|login|static)\.)[\w-]{2,63}`;
const COUNTRY_COMPANY = String.raw`com[.-](?:ar|au|br|cn|mx|sg|tr|tw)|co[.-](?:id|il|in|jp|kr|nz|th|uk|za)`;
/** Without `eu` and `us`, which name a service's regions. */
const COUNTRY = String.raw`(?:at|au|be|br|ca|ch|cn|cz|de|dk|es|fi|fr|io|it|jp|kr|mx|nl|no|pl|pt|ru|se|uk)`;
/** What a forged page promises, in English, German, French and Spanish. */
const LURE =
  /log-?[io]n|sign-?in|secur|verif|account|confirm|update|password|billing|anmeld|konto(?!r)|sicherheit|bestaetig|connexion|compte|cuenta|acceso(?!r)|seguridad/;

/** Hardly anything but a domain: `paypal.com.example.net`, `ebay.co.uk.example.net`, `apple.com-id.net`. */
const COMPANY = new RegExp(String.raw`(?:${NAME}\.(?:${COUNTRY_COMPANY}|com)|(?<![^.])gov\.uk)(?=[.-])`);
/** Also a department's name: `wikipedia.org.example.net`, but `router.net.example.com`. */
const ORGANISATION = new RegExp(String.raw`${NAME}\.(?:org|net|gov|edu)(?=\.)`);
/** Hyphens for dots: `paypal-com.example.net`, `www-irs-gov.example.net`. In `my-org` the ending is a mere word. */
const HYPHENATED = new RegExp(
  String.raw`(?<![^.-])(?:www-\w{2,63}-(?:org|net|gov|edu)|\w{3,63}-(?:${COUNTRY_COMPANY}|com))(?=[.-].*\.|\.)`,
);
const HYPHENATED_WWW = /(?:^|\.)www-/;
/** Also a mirror or a branch, as in `docs.de.example.com`, whose country stands right before the site. */
const NATIONAL = new RegExp(String.raw`${NAME}(?<=[\w-]{3})\.${COUNTRY}(?=[.-])`);

/** Networks and proxies that name each customer's site in their own subdomain. */
const RELAY =
  /\.(?:cloudflare\.net|ampproject\.org|(?:edgekey|edgesuite|akamaized|akadns|fastly|azureedge)\.net|herokudns\.com|protection\.outlook\.com|mcas\.ms|oclc\.org|ddev\.site|test-google-a\.com|service\.one\.com)$/;
/** Anyone can name a bucket after a site. Mostly its owner does, so it counts only with a lure, as in `/login.html`. */
const STORAGE = /^(?:amazonaws|googleapis)\.com$/;
/** Only institutions can register here, and their libraries' proxies are named `jstor.org.proxy.example.edu`. */
const INSTITUTION = /^(?:edu|gov|mil|(?:ac|edu|gov)\.\w\w)$/;

/** Google Translate serves `my-shop.example.com` as `my--shop-example-com.translate.goog`. */
const behindProxy = (host: string): string =>
  /^([^.]+)\.translate\.goog$/.exec(host)?.[1]!.replace(/--?/g, (dashes) => (dashes === '-' ? '.' : '-')) ?? host;

interface Disguise {
  posed: string;
  isSure: boolean;
}

/** `stem` is the host without its suffix, and `own` without a hosting platform's too, such as `uk.r.appspot.com`. */
function findDisguise(stem: string, own: string): Disguise | undefined {
  const company = COMPANY.exec(stem);
  if (company) return { posed: company[0], isSure: true };
  const hasLure = (match: RegExpExecArray): boolean => LURE.test(stem.slice(match.index + match[0].length));
  const organisation = ORGANISATION.exec(stem);
  if (organisation) return { posed: organisation[0], isSure: hasLure(organisation) };
  const hyphenated = HYPHENATED.exec(stem);
  if (hyphenated) {
    // There a site is often named after its owner's domain.
    const isOnPlatform = own !== stem;
    const endsLabel = stem[hyphenated.index + hyphenated[0].length] === '.';
    if (hasLure(hyphenated) || HYPHENATED_WWW.test(stem) || (endsLabel && !isOnPlatform))
      return { posed: hyphenated[0].replaceAll('-', '.'), isSure: hasLure(hyphenated) };
  }
  const national = NATIONAL.exec(own);
  if (!national) return undefined;
  const before = stem.slice(0, national.index);
  const after = stem.slice(national.index + national[0].length);
  const isBranch = before !== 'www.' && !LURE.test(before) && !after.includes('.', 1);
  // Before a hyphen, the letters mostly start a word or a cloud's region: `it-service`, `ca-central-1`.
  const isInnocent = isBranch || after.startsWith('-');
  return isInnocent && !hasLure(national) ? undefined : { posed: national[0], isSure: false };
}

/** A subdomain that spells another site's domain, so that the real one is overlooked. */
export function subdomainDisguise(url: ParsedUrl): Finding<CheckCodes> | undefined {
  if (url.hostKind !== 'domain' || !mayBeDisguised(url.host!)) return undefined;
  const host = behindProxy(url.host!);
  const { subdomain, domain, suffix, registrable } = splitDomain(host, true);
  if (!subdomain || INSTITUTION.test(suffix) || RELAY.test(`.${subdomain}.${registrable}`)) return undefined;
  if (STORAGE.test(registrable) && !LURE.test(subdomain + url.path)) return undefined;
  const site = splitDomain(host);
  const disguise = findDisguise(`${subdomain}.${domain}`, `${site.subdomain}.${site.domain}`);
  if (!disguise || disguise.posed === registrable) return undefined;
  return {
    code: 'subdomain-disguise',
    severity: disguise.isSure && !STORAGE.test(registrable) ? 'danger' : 'warning',
    span: url.spans.host,
    values: { posed: shorten(disguise.posed), host: shorten(site.registrable || registrable) },
  };
}
