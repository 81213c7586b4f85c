import { createHash } from 'node:crypto';
import type site from '../../content/en/messages/site.json';
import { messagesFor } from '../i18n/catalog.ts';
import { missingMessages } from '../i18n/check.ts';
import { createTranslator, type Messages, type Translator } from '../i18n/format.ts';
import type { Locale } from '../i18n/locales.ts';
import { TOOLS } from './tools.ts';

export const SITE_NAME = 'URL Loupe';

/** A translator for components that render at build time. `Namespace` is the type of the English files. */
export function textFor<Namespace = Messages>(
  locale: Locale,
  ...namespaces: string[]
): Translator<Extract<keyof Namespace, string>> {
  return createTranslator(locale.code, messagesFor(locale.code, namespaces));
}

export function siteText(locale: Locale): Translator<keyof typeof site> {
  return textFor<typeof site>(locale, 'site');
}

export function toolNamespaces(id: string): string[] {
  return ['common', ...(TOOLS[id]!.messages ?? []), id];
}

/** Also those that the tool's script does not start with. */
export function everyNamespace(id: string): string[] {
  const { lazyMessages = [], fetchedMessages = [] } = TOOLS[id]!;
  return [...lazyMessages, ...fetchedMessages, ...toolNamespaces(id)];
}

/** Fails the build when the tool can give a finding or a refusal for which it has no message. */
export function toolMessages(locale: Locale, id: string): Messages {
  const missing = missingMessages(TOOLS[id]!.codes, messagesFor(locale.code, everyNamespace(id)));
  if (missing.length > 0) throw new Error(`${id} has no ${locale.code} message for: ${missing.join(', ')}`);
  return messagesFor(locale.code, toolNamespaces(id));
}

export function lazyMessagesOf(locale: Locale, id: string): Messages | undefined {
  const namespaces = TOOLS[id]!.lazyMessages;
  return namespaces && messagesFor(locale.code, namespaces);
}

/** Named by its content, so that releases never mix. */
export function fetchedMessagesFile(locale: Locale, id: string): { name: string; json: string } | undefined {
  const namespaces = TOOLS[id]!.fetchedMessages;
  if (!namespaces) return undefined;
  const json = JSON.stringify(messagesFor(locale.code, namespaces));
  return { name: `${id}.${createHash('sha256').update(json).digest('hex').slice(0, 8)}`, json };
}
