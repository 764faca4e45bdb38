// Makes old tests fit the names of the new code, so that a rename or a removal does not keep them from running.
import { dirname, join, parse } from 'node:path/posix';
import type { Diff } from '../engine/model/diff.js';
import { openDiff } from './edits.js';
import type { Import } from './languages/language.js';
import { mutate } from './mutants.js';
import { isVariable, respelled, type Renames, type Speller } from './renames.js';
import type { SourceFile } from './source-file.js';
import type { FileEdit } from './text-file.js';

/** An import, cut where it lists names: `import {`, `a` and `b as c`, `} from './a'`. */
interface Listing {
  head: string;
  items: string[];
  tail: string;
}

/**
 * Old path -> the text of each old test file that needs it. Renamed definitions get their new names. An import of what
 * has moved is taken from the file's new version, and one of what is gone is left out, so only its users fail.
 */
export async function refittedTests(diff: Diff): Promise<Record<string, string>> {
  const { sources, renames } = await openDiff(diff);
  const tests = sources.filter(({ before, after }) => (before ?? after)?.isTest);
  const code = sources.filter((edit) => !tests.includes(edit));
  // A function that only stands where another stood is the same one if the new tests call it.
  const followed = new Map(
    [...renames(), ...renamedModules(code)].filter(([, name]) =>
      tests.some(({ after }) => uses(after, name)),
    ),
  );
  const gone = new Set(
    code.flatMap(
      ({ before, after }) => before?.definitions.flatMap(({ name }) => (uses(after, name) ? [] : name)) ?? [],
    ),
  );
  const texts = tests.flatMap(({ before, after }) => {
    const text = before && refitted(before, after, { code, gone, renames: followed });
    return before && text && text !== before.text ? [[before.path, text] as const] : [];
  });
  return Object.fromEntries(texts);
}

function uses(file: SourceFile | null, name: string): boolean {
  return file?.text.split(/[^\w$]+/).includes(name) ?? false;
}

/** In Python a module's name is used as a definition's is. */
function renamedModules(code: FileEdit<SourceFile>[]): [string, string][] {
  return code.flatMap(({ before, after }) => {
    const [old, now] = [before, after].map((file) => file && parse(file.path).name);
    return old && now && old !== now && before?.path.endsWith('.py') ? [[old, now] as [string, string]] : [];
  });
}

function refitted(
  test: SourceFile,
  successor: SourceFile | null,
  { code, gone, renames }: { code: FileEdit<SourceFile>[]; gone: Set<string>; renames: Renames },
): string {
  // `JSON.parse` is not the `parse` that was renamed, and only the new test can tell which members are.
  const spell: Speller = (token) => {
    const { text, node } = token;
    const name = token.kind === 'name' ? renames.get(text) : undefined;
    if (name === undefined) return text;
    const [receiver] =
      /([\w$]+|[)\]])\s*\??\.$/.exec(test.text.slice(Math.max(0, node.from - 80), node.from)) ?? [];
    if (receiver === undefined)
      return isVariable(token) || imports.some((each) => each.node.holds(node)) ? name : text;
    const isUsed = (member: string): boolean =>
      successor?.text
        .split(receiver + member)
        .slice(1)
        .some((rest) => !/^[\w$]/.test(rest)) ?? false;
    return isUsed(name) && !isUsed(text) ? name : text;
  };
  const imports = importsOf(test);
  const theirs = successor ? importsOf(successor).map(({ node }) => listingOf(node.text)) : [];
  const edits = imports.map((found) => {
    const { node } = found;
    const target = code.find(({ before }) => before && leadsTo(found, test, before.path));
    const isVoid = target !== undefined && target.after?.path !== target.before?.path;
    const listing = listingOf(respelled(test, node, spell));
    const isLost = (item: string): boolean => {
      const [name = ''] = /[\w$]+/.exec(item.replace(/^type /, '')) ?? [];
      const isThere = target
        ? uses(target.after, name) || !uses(target.before, name)
        : code.some(({ after }) => uses(after, name));
      const wasRenamedAway = target && [...renames.values()].includes(name) && !uses(target.after, name);
      return isVoid || wasRenamedAway === true || (gone.has(name) && !isThere);
    };
    const lost = listing.items.filter(isLost).map(boundBy);
    const borrowed = theirs.map((other) => written(other, (item) => lost.includes(boundBy(item))));
    const kept = lost.length > 0 ? written(listing, (item) => !isLost(item)) : respelled(test, node, spell);
    const statements = [kept, ...borrowed].filter(Boolean).map((text) => text.replace(/;\s*$/, ''));
    const nothing = test.path.endsWith('.py') ? 'pass' : '';
    return {
      from: node.from,
      to: node.to,
      replacement: lost.length > 0 ? `${statements.join('; ') || nothing};` : kept,
    };
  });
  const renamed = test.tokensOf(test.root).flatMap((token) => {
    const { from, to } = token.node;
    const isApart = spell(token) !== token.text && !imports.some(({ node }) => node.holds(token.node));
    return isApart ? { from, to, replacement: spell(token) } : [];
  });
  const text = mutate(test.text, [...edits, ...renamed]);
  // A compiler of TypeScript would refuse the whole file for one name. Jest wants its own comment first.
  const { heading } = test.language.mutation(test.path);
  const needsHeading = heading && (text !== test.text || [...gone].some((name) => uses(test, name)));
  return needsHeading ? text.replace(/^(\s*\/\*[^]*?\*\/\n?)?/, (first) => `${first}${heading}\n`) : text;
}

function importsOf(file: SourceFile): Import[] {
  const found = file.root.find(file.language.imports);
  return found.filter(
    ({ node, modules }) =>
      modules.length + Number(/^(from|import) /.test(node.text)) > 0 &&
      /^(import |from |const |let |var )/.test(node.text) &&
      !file.path.endsWith('.go'),
  );
}

function leadsTo({ modules }: Import, { path: importer }: SourceFile, path: string): boolean {
  const bare = (name: string): string =>
    name.replace(/\.([cm]?[jt]sx?|py)$/, '').replace(/\/(index|__init__)$/, '');
  return modules
    .slice(0, 1)
    .some((module) =>
      module.startsWith('.')
        ? bare(join(dirname(importer), module)) === bare(path)
        : `/${bare(path)}`.endsWith(`/${bare(module)}`),
    );
}

/** An import without a list is one item, such as `* as shop`. */
function listingOf(text: string): Listing {
  const [, head = '', list = '', tail = ''] =
    /^([^{'"]*\{)([^}]*)(\}[^]*)$/.exec(text) ??
    /^(from\s+\S+\s+import\s+\(?)([^)]*)(\)?)$/.exec(text) ??
    /^(\w+\s+)([^]*?)(\s+(?:from|=)\s[^]*|)$/.exec(text) ??
    [];
  const items = list
    .replace(/(#|\/\/).*/g, '')
    .split(',')
    .map((item) => item.trim());
  return { head, items: items.filter(Boolean), tail };
}

function boundBy(item: string): string {
  return /[\w$.]+$/.exec(item)?.[0] ?? item;
}

function written({ head, items, tail }: Listing, keeps: (item: string) => boolean): string {
  return items.some(keeps) ? head + items.filter(keeps).join(', ') + tail : '';
}
