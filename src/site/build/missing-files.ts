import { existsSync, globSync, readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import type { AstroIntegration } from 'astro';
import { Parser } from 'htmlparser2';
import { parseSync, Visitor, type ESTree } from 'vite';
import { isNamedByContent } from '../../../scripts/site-files.mjs';
import { afterBuild } from './after-build.ts';

const ORIGIN = 'https://site.invalid';

function textOf(node: ESTree.Node | null): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  return node?.type === 'TemplateLiteral' && node.expressions.length === 0 ? node.quasis[0]!.value.raw : undefined;
}

/** Its imports, and each string that is the path of a built file, as those of preloads, workers and messages are. */
function namedByScript(code: string, base: string): string[] {
  const named: (string | undefined)[] = [];
  const onImport = ({ source }: { source: ESTree.Node | null }): void => void named.push(textOf(source));
  function onString(node: ESTree.Node): void {
    const text = textOf(node) ?? '';
    const path = text.startsWith(base) ? text.slice(base.length) : text;
    if (isNamedByContent(path) && /\.(js|json|css)$/.test(path)) named.push(base + path);
  }
  const { program, errors } = parseSync('script.js', code);
  if (errors[0]) throw new Error(`A built script cannot be read: ${errors[0].message}`);
  new Visitor({
    ImportDeclaration: onImport,
    ImportExpression: onImport,
    ExportAllDeclaration: onImport,
    ExportNamedDeclaration: onImport,
    Literal: onString,
    TemplateLiteral: onString,
  }).visit(program);
  return named.filter((address) => address !== undefined);
}

function namedByPage(html: string, inScript: (code: string) => string[]): string[] {
  const named: (string | undefined)[] = [];
  let isJson = false;
  let text = '';
  new Parser({
    onopentag(tag, attributes) {
      named.push(attributes.src, attributes['data-src']);
      if (tag === 'link' && attributes.rel !== 'expect') named.push(attributes.href);
      isJson = attributes.type?.endsWith('json') ?? false;
      text = '';
    },
    ontext: (more) => (text += more),
    onclosetag: (tag) => tag === 'script' && named.push(...inScript(isJson ? `(${text})` : text)),
  }).end(html);
  return named.filter((address) => address !== undefined);
}

/** Throws when a page, a script or an app manifest of the build in `folder` names a file that is not there. */
export function checkNamedFiles(folder: string, base: string): void {
  // Many pages hold the same script.
  const scripts = new Map<string, string[]>();
  const inScript = (code: string): string[] =>
    scripts.get(code) ?? scripts.set(code, namedByScript(code, base)).get(code)!;
  const readers: Record<string, (content: string) => string[]> = {
    '.html': (html) => namedByPage(html, inScript),
    '.js': inScript,
    '.webmanifest': (json) => JSON.parse(json).icons.map(({ src }: { src: string }) => src),
  };

  function isMissing(address: string, from: string): boolean {
    const { origin, pathname } = new URL(address, ORIGIN + base + from);
    if (origin !== ORIGIN) return false;
    return !pathname.startsWith(base) || !existsSync(join(folder, decodeURIComponent(pathname.slice(base.length))));
  }

  const faults = globSync(`**/*{${Object.keys(readers).join()}}`, { cwd: folder }).flatMap((file) => {
    const path = file.replaceAll(sep, '/');
    const named = new Set(readers[extname(file)]!(readFileSync(join(folder, file), 'utf8')));
    return [...named].filter((address) => isMissing(address, path)).map((address) => `${path} names ${address}`);
  });
  if (faults.length > 0) throw new Error(`Files are missing from the build:\n${faults.join('\n')}`);
}

export const missingFiles = (): AstroIntegration => afterBuild('missing-files', checkNamedFiles);
