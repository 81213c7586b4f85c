import { database } from './database.ts';
import { intent } from './intent.ts';
import { magnet } from './magnet.ts';
import { mailto } from './mailto.ts';
import { oauthRequest, oauthResponse } from './oauth.ts';
import { otpauth } from './otpauth.ts';
import { saml } from './saml.ts';
import type { Recogniser } from './types.ts';

/** The purposes with checks of their own. The first that fits decides: a scheme says more than parameters. */
export const PROTOCOLS: readonly Recogniser[] = [
  mailto,
  otpauth,
  intent,
  magnet,
  database,
  saml,
  oauthRequest,
  oauthResponse,
];
