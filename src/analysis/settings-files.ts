// Settings as flat lists of values with their lines, whatever file holds them.
import { visit as visitJson } from 'jsonc-parser/lib/esm/main.js';
import { parse as parseToml } from 'smol-toml';
import { isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { unquoted, type Node } from './languages/node.js';
import { SourceFile } from './source-file.js';
import type { TextFile } from './text-file.js';

export interface Setting {
  /** The keys that lead to it, and the index within each list. */
  path: string[];
  value: string;
  line: number;
}

/** The scalars of a YAML file; `null` if it does not parse. */
export function yamlSettings({ text }: TextFile): Setting[] | null {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, schema: 'failsafe', uniqueKeys: false });
  if (document.errors.length > 0) return null;
  const settings: Setting[] = [];
  const collect = (node: unknown, path: string[], key?: unknown): void => {
    if (isSeq(node)) node.items.forEach((item, index) => collect(item, [...path, String(index)]));
    else if (isMap(node)) for (const pair of node.items) collect(pair, path);
    else if (isPair(node)) collect(node.value, [...path, String(node.key)], node.key);
    else if (isScalar(node)) {
      const { line } = lineCounter.linePos((isNode(key) ? key : node).range?.[0] ?? 0);
      settings.push({ path, value: typeof node.value === 'string' ? node.value : '', line });
    }
  };
  collect(document.contents, []);
  return settings;
}

/** The values in a JSON, YAML, TOML or INI file, or in JavaScript's objects and lists, where they are source text. */
export function settingsOf(file: TextFile): Setting[] {
  if (file instanceof SourceFile) return objectSettings(file);
  if (file.path.endsWith('.toml')) return tomlSettings(file);
  if (/(\.(ini|cfg|flake8)|coveragerc|pylintrc)$/.test(file.path)) return iniSettings(file);
  if (file.path.endsWith('ignore')) return listSettings(file);
  return (/\.ya?ml$/.test(file.path) ? yamlSettings(file) : jsonSettings(file)) ?? [];
}

/** The parser gives no places, so a value's line is the first that sets its key. None if the file does not parse. */
function tomlSettings({ text, lines }: TextFile): Setting[] {
  const lineOfKey = new Map(
    lines.map((line, index) => [line.split('=')[0]?.trim(), index + 1] as const).reverse(),
  );
  const flatten = (value: unknown, path: string[], line: number): Setting[] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) =>
          flatten(inner, [...path, key], lineOfKey.get(key) ?? line),
        )
      : [{ path, value: String(value), line }];
  try {
    return flatten(parseToml(text), [], 1);
  } catch {
    return [];
  }
}

/** An indented line continues the value above it. */
function iniSettings({ codeLines }: TextFile): Setting[] {
  const settings: Setting[] = [];
  let section = '';
  codeLines.forEach((code, index) => {
    const [, heading, key, value = ''] = /^(?:\[(.*)\]|([\w.-]+)\s*[=:](.*))/.exec(code) ?? [];
    const last = settings.at(-1);
    if (heading !== undefined) section = heading;
    else if (key !== undefined) settings.push({ path: [section, key], value: value.trim(), line: index + 1 });
    else if (last) last.value += `\n${code.trim()}`;
  });
  return settings;
}

/** A file such as `.eslintignore` is one list. */
function listSettings({ codeLines }: TextFile): Setting[] {
  return codeLines.flatMap((code, index) =>
    code.trim() ? { path: [String(index)], value: code.trim(), line: index + 1 } : [],
  );
}

function jsonSettings(file: TextFile): Setting[] {
  const settings: Setting[] = [];
  visitJson(file.text, {
    onLiteralValue: (value: unknown, ...[, , line, , pathOf]) => {
      settings.push({ path: pathOf().map(String), value: String(value), line: line + 1 });
    },
    // A list has a setting of its own, with no value, which tells its line.
    onArrayBegin: (...[, , line, , pathOf]) =>
      void settings.push({ path: pathOf().map(String), value: '', line: line + 1 }),
  });
  return settings;
}

function objectSettings(file: SourceFile): Setting[] {
  // Counting an item's siblings anew for each would be quadratic.
  const lists = new Map<number, Map<number, number>>();
  const indexIn = (list: Node, item: Node): number => {
    const indexes = lists.get(list.from) ?? new Map(list.children.map(({ from }, index) => [from, index]));
    lists.set(list.from, indexes);
    return indexes.get(item.from) ?? -1;
  };
  const settingAt = (value: Node): Setting | [] => {
    if (value.is('ObjectExpression', 'ArrayExpression')) return [];
    const path = [value, ...value.ancestors].flatMap((node) => keyOf(node, indexIn)).reverse();
    return { path, value: unquoted(value.text), line: file.lineAt(value.from) };
  };
  return file.root.find({
    Property: ({ children }) => children.slice(1, 2).flatMap(settingAt),
    AssignmentExpression: ({ children }) => children.slice(2).flatMap(settingAt),
    ArrayExpression: ({ children }) => children.filter((item) => !item.is('Spread')).flatMap(settingAt),
  });
}

/** The name that a property, a variable or an assignment gives to its value. An item of a list has its index. */
function keyOf(node: Node, indexIn: (list: Node, item: Node) => number): string | [] {
  const { parent } = node;
  if (parent?.is('ArgList') && parent.parent?.first?.text === 'globalIgnores') return 'globalIgnores';
  // ESLint's `defineConfig(a, b)` takes its list as arguments.
  if (
    parent?.is('ArrayExpression') ||
    (parent?.is('ArgList') && parent.child('ObjectExpression') && parent.first?.next)
  )
    return String(indexIn(parent, node));
  if (parent?.is('VariableDeclaration')) return parent.child('VariableDefinition')?.text ?? [];
  if (parent?.is('AssignmentExpression')) return parent.first?.chain.split('.').at(-1) ?? [];
  return parent?.is('Property') ? unquoted(parent.first?.text ?? '') : [];
}

export type Json = Record<string, unknown>;

export function asObject(value: unknown): Json {
  return typeof value === 'object' && value !== null ? (value as Json) : {};
}

/** `null` if it does not parse. Whoever needs the file reports that. */
export function parseJson({ text }: TextFile): Json | null {
  try {
    return asObject(JSON.parse(text));
  } catch {
    return null;
  }
}

/** The keys that lead to a value, joined by dots, less the indexes of lists. */
export function keysOf({ path }: Setting): string {
  return path.filter((key) => !/^\d+$/.test(key)).join('.');
}

/** A list may run over several lines, of which `line` is the first. */
export function lineOfItem({ lines }: TextFile, item: string, line: number): number {
  return lines.findIndex((text, index) => index >= line - 1 && text.includes(item)) + 1 || line;
}
