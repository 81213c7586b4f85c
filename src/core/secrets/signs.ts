import { once } from '../once.ts';
import { wordSieve } from './place-words.ts';

// What a name or a place of a secret starts from. Apart from the search, so that a page can ask before it loads that.

/** A piece of every name in `names.ts`. Nearly all ordinary names lack one, and need not be tried against each. */
export const WORTH_A_LOOK =
  /pass|npas|パスワード|كلمة|cookie|ps?w|psk|mnemonic|phrase|pin(?![a-z])|cv[cv]|card.?n|md5|pnr|kennw|contrase|mdp|senha|clave|jeton|app_?id|secret|key|token|jwt|bearer|auth|assert|saml|verif|sess|otp|sid|ticket|cred|srf|sig|hm|code/i;

/** An API's host or version is followed by a resource's name, so what is generated there is a key: `/v3/9f3a…`. */
export const AFTER_API = /(?:\/v\d|api\.[\w.-]{1,99})\/(?=[\w-]{20})/;
/** No server sees the fragment, so an encrypted note or file has its key there. An anchor's id is in one case. */
export const FRAGMENT_KEY = /#(?:[\w=!-]{1,60}[/,!])?([\w-]{20,}=?)(?![\w/=&%:-]|\.\w)/;
export const ACCOUNT = /[?&;](?:e?-?mail|user(?:_?name)?|login|usuario|correo|benutzer|utilisateur|courriel|phone)=/i;

/** Every place begins with a word, and few links have one. */
const sieve = once(() => wordSieve([WORTH_A_LOOK, ACCOUNT, AFTER_API, FRAGMENT_KEY]));
export const mayHavePlace = (text: string): boolean => sieve()(text);
