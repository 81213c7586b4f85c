import type { IslandProps } from '../ui/island.tsx';
import { findRoute, routeTo, toolOn, withBase, type Route } from './routes.ts';
import { fetchedMessagesFile, toolMessages } from './text.ts';
import { TOOLS } from './tools.ts';

/** For the tool that a page shows. `embedded` in another site's frame, it has no storage and leads to no other tool. */
export function islandProps(route: Route, { embedded = false } = {}): IslandProps {
  const { locale, kind, data } = route;
  const id = toolOn(route)!;
  const messageFile = fetchedMessagesFile(locale, id);
  const toolRoutes = [id, ...(embedded ? [] : TOOLS[id]!.related)].flatMap((each) => findRoute(locale, each) ?? []);
  return {
    id,
    locale: locale.code,
    messages: toolMessages(locale, id),
    messagesUrl: messageFile && withBase(`${locale.code}/messages/${messageFile.name}.json`),
    tools: Object.fromEntries(toolRoutes.map(({ id, href, data }) => [id, { name: data.name, href }])),
    referenceHref: routeTo(locale, 'parameters').href,
    examples: data.widget ? [{ label: '', values: data.widget.values }] : data.examples,
    // A guide starts from its own example, whatever the tool was last given.
    storageKey: embedded ? undefined : kind === 'guides' ? `guides/${route.id}` : id,
    compact: data.widget?.open,
  };
}
