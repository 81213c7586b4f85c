import type { Pagefind, Section } from './pagefind.ts';
import { rankPages, rankSections, type Match } from './ranking.ts';
import { resembles } from './words.ts';

export interface Hit extends Section {
  sections: Section[];
}

/** A page needs only one of the terms. Each is a word, or a phrase in quotation marks. */
export type Search = (terms: string[]) => Promise<Hit[]>;

const OPTIONS = {
  noWorker: true,
  excerptLength: 22,
  excerptEllipsis: '…',
  // By default a long page counts for much less, but ours are long because they are the reference.
  ranking: { pageLength: 0.2, metaWeights: { keywords: 5 } },
};
const SECTIONS_PER_PAGE = 2;
const MARKED = /(?<=<mark>).*?(?=<\/mark>)/g;

let attempts = 0;

/**
 * For a word that no page has, Pagefind takes its longest beginning that one has, so `banana` would find every `b`.
 * The matches therefore count only if the best of them resembles the term.
 */
async function matchesOf(pagefind: Pagefind, term: string): Promise<Match[]> {
  const { results } = await pagefind.search(term);
  const [best] = results;
  if (!best) return [];
  const { excerpt, meta } = await best.data();
  const found = [...(excerpt.match(MARKED) ?? []), ...(best.matchedMetaFields ? Object.values(meta) : [])];
  return resembles(term, found.join(' '))
    ? results.map((result) => ({ ...result, term, pageCount: results.length }))
    : [];
}

async function toHit(pagefind: Pagefind, matches: Match[]): Promise<Hit> {
  // Asked for together, the page's words are all marked in its excerpts.
  const { results } = await pagefind.search(matches.map(({ term }) => term).join(' '));
  const { url, meta, sub_results } = await (results.find(({ id }) => id === matches[0]!.id) ?? matches[0]!).data();
  // What the title or description says holds for the whole page: `jwt decoder` asks for the page, and `307` for a place.
  const placing = matches.filter(({ matchedMetaFields }) => !matchedMetaFields);
  const inner = sub_results.filter((section) => section.url !== url);
  // A description names what the sections hold, so its words help to choose one. All the words then break a tie.
  const choosing = matches.filter(({ matchedMetaFields = [] }) =>
    matchedMetaFields.every((field) => field === 'description'),
  );
  const sections = rankSections(rankSections(inner, matches), choosing).slice(0, SECTIONS_PER_PAGE);
  const landing = placing.length > 0 ? sections[0] : undefined;
  return { url: landing?.url ?? url, title: meta.title, excerpt: meta.description, sections };
}

/** Pagefind wants every word on a page, so each is looked up alone. In turn, because it keeps one excerpt a page. */
async function findPages(pagefind: Pagefind, terms: string[]): Promise<Hit[]> {
  const matches: Match[][] = [];
  for (const term of terms) matches.push(await matchesOf(pagefind, term));
  // Pages that have the same words share the search for them.
  const searches = new Map<string, ReturnType<Pagefind['search']>>();
  const remembering: Pagefind = {
    search: (query) => searches.get(query) ?? searches.set(query, pagefind.search(query)).get(query)!,
  };
  return Promise.all(rankPages(matches).map((page) => toHit(remembering, page)));
}

/** Fetches the whole index before anything is looked up, so that no request depends on what is typed. */
export async function loadSearch(home: string): Promise<Search> {
  // A browser may remember a failed import by its address, so each attempt has its own.
  const { createInstance } = await import(/* @vite-ignore */ `${home}search/pagefind.js#${attempts++}`);
  const pagefind: Pagefind = createInstance({ baseUrl: home, ...OPTIONS });
  const search: Search = (terms) => findPages(pagefind, terms);

  // Pagefind answers "no results" when its index fails to load, so ask for a word that every language has.
  if ((await search(['url'])).length === 0) throw new Error('The search index did not load');
  return search;
}
