import { listFacts } from './facts.ts';
import type { Glossary, Recogniser } from './types.ts';

/** The tags of Google Analytics and Matomo. */
export const glossary = {
  source: 'utm_source mtm_source pk_source',
  medium: 'utm_medium mtm_medium pk_medium',
  campaign: 'utm_campaign utm_id mtm_campaign pk_campaign',
  term: 'utm_term mtm_keyword pk_kwd',
  content: 'utm_content mtm_content pk_content',
} satisfies Glossary;

export const campaign: Recogniser = (_url, { getAny }) => {
  const facts = listFacts({
    source: getAny(glossary.source),
    medium: getAny(glossary.medium),
    campaign: getAny(glossary.campaign),
  });
  return facts[0] && { code: 'campaign', title: { key: 'purpose.campaign' }, facts, glossary };
};
