// Settings as flat lists of values with their lines, whatever file holds them.
import { visit as visitJson } from 'jsonc-parser/lib/esm/main.js';
import { parse as parseToml } from 'smol-toml';
import { isNode, isPair, isSeq, LineCounter, parseDocument, visit } from 'yaml';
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
  visit(document, {
    Scalar(role, node, ancestors) {
      if (role === 'key') return;
      const path = ancestors.flatMap((ancestor, depth) => {
        if (isPair(ancestor)) return String(ancestor.key);
        return isSeq(ancestor) ? String(ancestor.items.indexOf(ancestors[depth + 1] ?? node)) : [];
      });
      const parent = ancestors.at(-1);
      const start = isPair(parent) && isNode(parent.key) ? parent.key : node;
      const { line } = lineCounter.linePos(start.range?.[0] ?? 0);
      settings.push({ path, value: typeof node.value === 'string' ? node.value : '', line });
    },
  });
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
  const settingAt = (value: Node): Setting | [] => {
    if (value.is('ObjectExpression', 'ArrayExpression')) return [];
    const path = [value, ...value.ancestors].flatMap(keyOf).reverse();
    return { path, value: unquoted(value.text), line: file.lineAt(value.from) };
  };
  return file.root.find({
    Property: ({ children }) => children.slice(1, 2).flatMap(settingAt),
    AssignmentExpression: ({ children }) => children.slice(2).flatMap(settingAt),
    ArrayExpression: ({ children }) => children.filter((item) => !item.is('Spread')).flatMap(settingAt),
  });
}

/** The name that a property, a variable or an assignment gives to its value. An item of a list has its index. */
function keyOf({ parent, from }: Node): string | [] {
  if (parent?.is('ArgList') && parent.parent?.first?.text === 'globalIgnores') return 'globalIgnores';
  // ESLint's `defineConfig(a, b)` takes its list as arguments.
  if (
    parent?.is('ArrayExpression') ||
    (parent?.is('ArgList') && parent.child('ObjectExpression') && parent.first?.next)
  )
    return String(parent.children.findIndex((item) => item.from === from));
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
