import { spanOf } from '../text/index.ts';
import { isPlaceholder } from './placeholder.ts';
import type { Match } from './types.ts';

/** An option that takes a password only after these programs, and not in `--name mysql -p3306:3306`. */
const passwordOption = (programs: string, option: string): RegExp =>
  new RegExp(
    String.raw`${option}(?<=\b(?:${programs})\s(?:[^|;\r\n]|\\\r?\n){0,300})(?!\d+:\d)["']?((?<=["'])[^"'\r\n]+|[^\s"'-][^\s"']*)`,
  );

/** The first group is the secret. */
const SHAPES: [kind: Match['kind'], name: string, pattern: RegExp][] = [
  // A shorter header has no room for `alg`.
  ['jwt', '', /((?:eyJ|ew[o0])[\w-]{12,}\.[\w.-]{7,}[\w-])/],
  ['vendor', 'GitHub', /(gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,})/],
  ['vendor', 'GitLab', /(gl(?:pat|ptt|dt|rt)-[\w.-]{20,})/],
  ['vendor', 'Slack', /((?:xox[abeoprs]|xapp)-\d[A-Za-z\d-]{10,})/],
  [
    'vendor',
    'Stripe',
    /([rs]k_(?:live|test|prod)_[A-Za-z\d]{10,}|(?:whsec|(?:pi|seti)_[A-Za-z\d]{1,60}_secret)_[A-Za-z\d]{24,})/,
  ],
  ['vendor', 'Google', /(AIza[\w-]{35}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,})/],
  ['vendor', 'Anthropic', /(sk-ant-[a-z]{3,5}\d\d-[\w-]{20,})/],
  ['vendor', 'OpenAI', /(sk-(?:proj|svcacct|admin)-[\w-]{40,}|sk-[A-Za-z\d]{48})/],
  ['vendor', 'npm', /(npm_[A-Za-z\d]{36,})/],
  ['vendor', 'PyPI', /(pypi-AgE[\w-]{50,})/],
  ['vendor', 'Hugging Face', /(hf_[A-Za-z]{34,})/],
  ['vendor', 'SendGrid', /(SG\.[\w-]{22}\.[\w-]{43})/],
  ['vendor', 'Shopify', /(shp(?:at|ca|pa|ss)_[a-fA-F\d]{32})/],
  ['vendor', 'Telegram', /api\.telegram\.org\/(?:file\/)?bot(\d+(?::|%3[Aa])[\w-]+)/],
  ['webhook', 'Slack', /hooks\.slack(?:-gov)?\.com\/(?:services|triggers|workflows\/\w+)\/\w+\/\w+\/(\w+)/],
  ['webhook', 'Discord', /discord(?:app)?\.com\/api\/(?:v\d+\/)?webhooks\/\d+\/([\w-]+)/],
  ['webhook', 'Microsoft Teams', /IncomingWebhook\/([\da-f]{32}[\w/-]*)/],
  ['webhook', 'Zapier', /hooks\.zapier\.com\/hooks\/catch\/\d+\/(\w+)/],
  ['webhook', 'IFTTT', /maker\.ifttt\.com\/trigger\/[\w%-]+\/(?:json\/)?with\/key\/([\w-]+)/],
  ['webhook', 'Vercel', /api\.vercel\.com\/v\d+\/integrations\/deploy\/\w+\/(\w+)/],
  // Invitations and keys whose address has no word for what they are. A Discord name in small letters is a public one.
  ['embedded', '', /(?:chat\.whatsapp\.com\/|(?:t|telegram)\.me\/(?:\+(?!\d+\b)|joinchat\/))([\w-]{10,})/],
  ['embedded', '', /discord\.gg\/(?![a-z-]+(?![\w-]))([\w-]+)/],
  ['embedded', '', /teams\.(?:microsoft|live)\.com\/meet\/\d+\?(?:[^\s#]{0,200}?&)?p=(\w+)/],
  ['embedded', '', /mega\.(?:nz|co\.nz|io)\/(?:(?:file|folder|embed)\/[\w-]+#|#F?![\w-]+!)([\w-]+)/],
  ['embedded', '', /rtmps?:\/\/[^\s/]{1,200}\/[\w-]{1,64}\/((?=[\w-]{0,40}\d)[\w-]{12,})/],
  // Cloudinary signs in the path.
  ['signature', 's--', /s--(?<=\/s--)([\w-]{8}|[\w-]{32})(?=--\/)/],
  // IPTV: `/live/<user>/<password>/<stream>.ts`.
  [
    'embedded',
    '',
    /(?:live|movie|series|timeshift)\/(?<=\/\w+\/)[^\s/]{1,99}\/([^\s/]{1,99})(?=\/(?:\d+\/[\d:-]+\/)?\d+\.(?:ts|m3u8|mp4|mkv|avi)\b)/,
  ],
  // Its short form, on a port of its own, needs a password that mixes letters and digits: `:8080/kim/k7Qx2m/123`.
  [
    'embedded',
    '',
    /\d{2,5}\/(?<=\.\w+:\d+\/)[\w.-]{1,99}\/((?=\w*\d)(?=\w*[A-Za-z])\w{6,40})(?=\/\d+(?:\.ts|\.m3u8)?(?![\w/.]))/,
  ],
  ['password', '-p', passwordOption(String.raw`mysql\w*|mariadb[\w-]*`, '-p')],
  ['password', '-p', passwordOption(String.raw`mongo\w*|(?:docker|podman) login`, '-p ')],
  ['password', '-p', passwordOption('sshpass', '(?<=sshpass )-p ?')],
  ['password', '-P', passwordOption('sqlcmd|mosquitto_[ps]ub', '-P ?')],
  ['password', '-a', passwordOption('(?:redis|valkey)-cli', '(?:-a|--pass) ')],
  ['password', '--cert', /(?:-E|--cert|--proxy-cert) ["']?(?:[A-Z]:\\)?[^\s:"']{1,200}:(?![\\/])([^\s"']+)/],
  ['userinfo', '', /(?:sqlplus|sqlldr|expdp|impdp) (?:-\w+ ){0,5}(?:userid=)?["']?\w{1,128}\/([^\s@]+)/],
  // A `p` that follows a user's name, and is no page number.
  ['password', 'p', /u(?<=[?&]u)(?:se?r(?:name)?)?=[A-Za-z][\w.@%-]{1,63}&p=((?!\d+\b)[^\s&#"'<>]{6,})/],
  // These proxies take a password in the user name's place.
  ['username', '', /(?:trojan|hysteria2?|hy2):\/\/([^\s/:@]{1,200})(?=@)/],
  // ASP.NET's session and sign-in ticket without cookies.
  ['embedded', '', /[SF]\((?<=[()].\()([\w-]{24,})(?=\))/],
  ['userinfo', '', /jdbc:oracle:\w+:\w{1,128}\/([^@]{1,200})(?=@)/],
  ['userinfo', '', /(?<=:)([^\s:/@]{1,200})(?=@tcp\()/],
  ['embedded', '', /otpauth-migration:\/\/offline\?data=([\w%+/=-]+)/],
  ['embedded', '', /WIFI:(?:[^;]{0,99};){0,5}?P:((?:\\.|[^;]){1,200})/],
  ['embedded', '', /Bearer[ +]((?=[\w.~+/-]{0,40}\d)[\w.~+/=-]{16,})/],
  // As programs write them: `'Bearer ' + 'key'`, `btoa('kim:password')`, `Cookie("name", "value")`.
  ['embedded', '', /(?:Bearer|Basic|Token) ["'`] ?[+.] ?["'`]([^"'`\r\n]+)/],
  ['userinfo', '', /btoa\(["'`]((?!\w+:\/\/)[^\s:"'`{]{0,200}:[^"'`\r\n]*)/],
  ['embedded', '', /Cookie\(["'][^"'\r\n]{1,200}["'], ?["']([^"'\r\n]+)/],
  ['embedded', '', /(?:-b|--cookie|--password|--oauth2-bearer) ["']?((?<=["'])[^"'\r\n]+|[^\s"']+)/],
  [
    'userinfo',
    '',
    /(?:-u|-U|--user|--proxy-user) ?["']?[^\s:"'/]{0,200}:(?!\/\/)((?<=["'][^\s:]{0,200}:)[^"'\r\n]+|[^\s"']+)/,
  ],
  ['embedded', '', /(-----BEGIN[ +A-Z]{1,20}PRIVATE[ +]KEY[^&#"]*)/],
];

const ANY_SHAPE = new RegExp(`(?<![\\w-])(?:${SHAPES.map(([, , { source }]) => source).join('|')})`, 'g');

export const hasShape = (text: string): boolean => text.search(ANY_SHAPE) >= 0;

/** Secrets that are known by their own form, wherever they stand. */
export function* matchShapes(text: string): Generator<Match> {
  for (const match of text.matchAll(ANY_SHAPE)) {
    const group = match.findIndex((secret, index) => index > 0 && secret !== undefined);
    const [kind, name] = SHAPES[group - 1]!;
    // Each pattern ends with its secret.
    const { end } = spanOf(match);
    if (!isPlaceholder(match[group]!)) yield { kind, name, start: end - match[group]!.length, end };
  }
}
