import { basename, posix, resolve } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import solid from 'vite-plugin-solid';
import { ASSET_FOLDER, WORKER_FOLDER } from '../../../scripts/site-files.mjs';
import { CSS_TARGET } from '../build/css-target.ts';
import { notePackages } from '../build/licences.ts';

export interface Bundle {
  /** To be inlined as a classic script, which runs at once where a module would wait for the article below it. */
  script: string;
  /** Lazy parts and workers, by their path below the base. */
  files: Map<string, string | Uint8Array>;
  /** The paths of all that it takes to run the lazy part with this source file. */
  filesOf(source: string): string[];
}

const ENTRY = '\0page';
/** The global in which the page's script leaves what its lazy parts import. */
const PAGE_EXPORTS = 'pageExports';
/** These import nothing of ours, so their files come out the same for every tool and are stored once. */
const SHARED_LIBRARIES = [
  { name: 'suffix-list', test: /node_modules[\\/]tldts|core[\\/]url[\\/]domain\.ts$/ },
  { name: 'html-tokenizer', test: /node_modules[\\/](htmlparser2|entities)[\\/]/ },
  { name: 'csv-parser', test: /node_modules[\\/]csv-parse[\\/]/ },
  { name: 'markdown-parser', test: /node_modules[\\/]@lezer[\\/]/ },
];

/** Small views that several lazy parts share. As a file each, they would take the connections that the rest needs. */
const SHARED_VIEWS = { name: 'views', test: /src[\\/]ui[\\/](FindingList|ErrorBox|adopt-styles)\./ };

const ALONE = { configFile: false, logLevel: 'warn', publicDir: false } as const;
const IN_MEMORY = { write: false, target: 'esnext', cssTarget: CSS_TARGET };

/** Inlining would copy the suffix list's one long string to each place that reads it. */
const optimization = { inlineConst: false };

/** The JSON parser's formatter is never used, but would build its table of indents on loading. */
const treeshake = { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] };

/** V8 then compiles a file in one pass, a fetched one off the main thread, and not function by function as it runs. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const idOf = (source: string): string => normalizePath(resolve(source));

/** One file for a part and all that no earlier part holds: a browser asks for only six files at a time. */
const wholePart = (source: string): Rolldown.CodeSplittingGroup => ({
  name: basename(source.replace(/(?:\/index)?\.ts$/, '')),
  test: (id) => id === idOf(source),
});

const entryWith = (code: string): Plugin => ({
  name: 'entry',
  resolveId: (id) => (id === ENTRY ? id : undefined),
  load: (id) => (id === ENTRY ? code : undefined),
});

/** One entry on its own, so that all it needs at once is one chunk. That chunk comes first. */
async function splitIntoChunks(
  name: string,
  code: string,
  base: string,
  early: string[],
): Promise<Rolldown.RolldownOutput['output']> {
  const inWorkerFolder = `${WORKER_FOLDER}[name]-[hash].js`;
  const { output } = (await build({
    ...ALONE,
    base,
    plugins: [entryWith(code), solid({ ssr: true }), notePackages()],
    worker: {
      // Lets a worker load its heavy parts on demand.
      format: 'es',
      plugins: () => [notePackages()],
      rolldownOptions: {
        optimization,
        treeshake,
        output: {
          entryFileNames: inWorkerFolder,
          chunkFileNames: inWorkerFolder,
          codeSplitting: { groups: SHARED_LIBRARIES },
        },
      },
    },
    build: {
      ...IN_MEMORY,
      // A lazy part's imports are fetched beside it. Vite takes the importer for loaded, but its stand-in is not.
      modulePreload: { polyfill: false, resolveDependencies: (_, files, { hostId }) => [...files, hostId] },
      rolldownOptions: {
        input: { [name]: ENTRY },
        optimization,
        treeshake,
        checks: { bundlerTimings: false },
        output: {
          entryFileNames: `${ASSET_FOLDER}[name].[hash].js`,
          chunkFileNames: `${ASSET_FOLDER}[name].[hash].js`,
          postBanner: ({ moduleIds }) => (early.some((part) => moduleIds.includes(idOf(part))) ? COMPILE_HINT : ''),
          codeSplitting: {
            groups: [{ name, tags: ['$initial'] }, ...SHARED_LIBRARIES, ...early.map(wholePart), SHARED_VIEWS],
          },
        },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output;
}

async function toClassicScript(entry: Rolldown.OutputChunk, base: string): Promise<string> {
  const lazyParts: Plugin = {
    name: 'lazy-parts',
    enforce: 'pre',
    resolveId: (id, importer) => importer && { id: posix.join(base, ASSET_FOLDER, id), external: 'absolute' },
  };
  const [{ output }] = (await build({
    ...ALONE,
    plugins: [entryWith(entry.code), lazyParts],
    define: { 'import.meta.url': 'location.origin', 'import.meta.resolve': 'undefined' },
    build: {
      ...IN_MEMORY,
      lib: { entry: ENTRY, formats: ['iife'], name: PAGE_EXPORTS },
      rolldownOptions: { input: ENTRY, output: { strict: true, postBanner: COMPILE_HINT } },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** Nothing can import from an inline script. This module takes its place, so that there is one copy of Solid. */
function standInFor({ exports }: Rolldown.OutputChunk): string {
  // An export's name may be a reserved word.
  const locals = exports.map((name) => `${name}:_${name}`);
  return `const{${locals}}=${PAGE_EXPORTS};export{${exports.map((name) => `_${name} as ${name}`)}};`;
}

/** Bundles the module `code` for a page of a site at `base`. `early` lists the sources of its early parts. */
export async function bundlePage(name: string, code: string, base: string, early: string[]): Promise<Bundle> {
  const [entry, ...others] = await splitIntoChunks(name, code, base, early);
  if (entry.imports.length > 0) throw new Error(`${name} may import only lazily: ${entry.imports.join(', ')}`);
  const chunks = others.filter((file) => file.type === 'chunk');
  const files = new Map(others.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]));
  if (entry.exports.length > 0) files.set(entry.fileName, standInFor(entry));

  function filesOf(source: string): string[] {
    const id = idOf(source);
    const part =
      chunks.find(({ facadeModuleId }) => facadeModuleId === id) ??
      chunks.find(({ moduleIds }) => moduleIds.includes(id));
    if (!part) throw new Error(`${source} is not a lazy part of ${name}`);
    // A set's loop also visits what is added on the way.
    const needed = new Set([part.fileName]);
    for (const path of needed)
      for (const imported of chunks.find(({ fileName }) => fileName === path)?.imports ?? []) needed.add(imported);
    return [...needed];
  }

  return { script: await toClassicScript(entry, base), files, filesOf };
}
