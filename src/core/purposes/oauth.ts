import { paramLists, type ParsedUrl } from '../url/index.ts';
import { listFacts, shownAddress } from './facts.ts';
import { checkFlow, checkPkce, checkRedirectUri, isOpenId } from './oauth-checks.ts';
import { lookUp, type Params } from './params.ts';
import type { Glossary, Recognised, Recogniser } from './types.ts';

/** RFC 6749, 7636, 9126 and 9207, and OpenID Connect Core. */
export const glossary: Glossary = {
  client: 'client_id',
  'response-type': 'response_type',
  'response-mode': 'response_mode',
  redirect: 'redirect_uri',
  scope: 'scope',
  state: 'state',
  nonce: 'nonce',
  challenge: 'code_challenge',
  'challenge-method': 'code_challenge_method',
  prompt: 'prompt',
  'login-hint': 'login_hint',
  'request-object': 'request request_uri',
  audience: 'resource audience',
  code: 'code',
  'access-token': 'access_token',
  'id-token': 'id_token',
  'refresh-token': 'refresh_token',
  'client-secret': 'client_secret',
  verifier: 'code_verifier',
  lifetime: 'expires_in',
  issuer: 'iss',
  error: 'error error_description',
};

/** The errors of RFC 6749, section 4.1.2.1, and OpenID Connect that an ordinary page would not use. */
const OAUTH_ERROR =
  /^(?:access_denied|unauthorized_client|unsupported_response_type|invalid_scope|(?:login|consent|interaction|account_selection)_required)$/;
/** As in `?code=90210&state=CA`. */
const STATE_OF_A_COUNTRY = /^[A-Z]{2}$/;
const CALLBACK_PATH = /(?:callback|\/cb|\/oauth2?(?:redirect)?|\/signin-\w+)\/?$/i;

export const oauthRequest: Recogniser = (url, query) => {
  const { get } = query;
  const signs = ['response_type', 'redirect_uri', 'scope', 'request', 'request_uri', 'grant_type'];
  if (!get('client_id') || !signs.some(get)) return undefined;
  const [challenge, redirectUri] = [get('code_challenge'), get('redirect_uri')];
  const protocol = isOpenId(query) ? 'OpenID Connect' : 'OAuth';
  const name = get('grant_type') ? 'token-request' : challenge ? 'sign-in-pkce' : 'sign-in';
  return {
    code: 'oauth-request',
    title: { key: `purpose.${name}`, values: { protocol } },
    facts: listFacts({ app: get('client_id'), 'returns-to': shownAddress(redirectUri), scope: get('scope') }),
    glossary,
    findings: [checkPkce(query), checkRedirectUri(url, query), checkFlow(query)].filter((found) => !!found),
    pkce: challenge ? { challenge, method: get('code_challenge_method') } : undefined,
    redirectUri: redirectUri || undefined,
  };
};

/** `code` and `error` are common names, so they need a second sign. */
function readResponse(url: ParsedUrl, { get, span }: Params, inFragment: boolean): Recognised | undefined {
  const hasState = get('state') !== '' && !STATE_OF_A_COUNTRY.test(get('state'));
  const isCallback = hasState || ['iss', 'session_state'].some(get) || CALLBACK_PATH.test(url.path);
  const error = get('error');
  const isError = OAUTH_ERROR.test(error) || (/^[a-z_]+$/.test(error) && (isCallback || get('error_description')));
  const hasToken = ['access_token', 'id_token'].some(get) && (isCallback || inFragment || get('token_type'));
  if (!isError && !hasToken && !(isCallback && get('code'))) return undefined;
  const token = span('access_token');
  return {
    code: 'oauth-response',
    title: {
      key: isError ? 'purpose.sign-in-error' : 'purpose.sign-in-answer',
      values: { protocol: get('id_token') ? 'OpenID Connect' : 'OAuth' },
    },
    facts: listFacts({ error, issuer: shownAddress(get('iss')), scope: get('scope') }),
    glossary,
    findings: token && [{ code: 'oauth-discouraged', variant: 'implicit', severity: 'warning', span: token }],
  };
}

export const oauthResponse: Recogniser = (url, query) => {
  const inFragment = url.fragment ? paramLists(url).flatMap((list) => (list.inFragment ? list.params : [])) : [];
  return readResponse(url, query, false) ?? readResponse(url, lookUp(url, inFragment), true);
};
