import { parseFragment, type DefaultTreeAdapterTypes as Html } from 'parse5';
import { generateHydrationScript } from 'solid-js/web';
import { withBase } from '../routes.ts';
import { TOOLS } from '../tools.ts';
import type { IslandProps } from '../../ui/island.tsx';
import { bundleOf, earlySources } from './bundles.ts';
import fetchEarly from './fetch-early.js?raw';

export interface EarlyFiles {
  /** The files of each part. */
  parts: string[][];
  /** Where input would be, when they are fetched only if there is some. */
  onlyWith?: { names: string[]; storageKey?: string };
}

const MARK_FIRST_FRAME = `requestAnimationFrame(() => (document.documentElement.dataset.drawn = ''));`;

/** Solid's code that keeps events until the island starts. It comes in a tag, and the policy needs it bare. */
function eventRecorder(): string {
  const tag = parseFragment(generateHydrationScript()).childNodes[0] as Html.Element;
  return `${(tag.childNodes[0] as Html.TextNode).value};`;
}

async function earlyFetches({ id, storageKey }: IslandProps): Promise<string> {
  const { early, inputs } = TOOLS[id]!;
  const bundle = await bundleOf(id);
  if (!early || !bundle) return '';
  const parts = earlySources(id).map(bundle.filesOf);
  const files: EarlyFiles = {
    parts: parts.map((own, index) => own.filter((file) => !parts.slice(0, index).flat().includes(file)).map(withBase)),
    onlyWith: early.when === 'input' ? { names: Object.keys(inputs), storageKey } : undefined,
  };
  return `{${fetchEarly}fetchEarly(${JSON.stringify(files)})}`;
}

/** What a page runs in its head for the tool that it shows. */
export async function headScriptFor(tool: IslandProps): Promise<string> {
  return (await earlyFetches(tool)) + (TOOLS[tool.id]!.script ? '' : eventRecorder() + MARK_FIRST_FRAME);
}
