// Settings as flat lists of values with their lines, whatever file holds them.
import { isNode, isPair, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { javascript } from './languages/javascript.js';
import { mask } from './source-file.js';
import type { TextFile } from './text-file.js';

export interface Setting {
  /** The keys that lead to it, and the index within each YAML list. */
  path: string[];
  value: string;
  line: number;
}

export const YAML_FILE = /\.ya?ml$/;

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

const OBJECT_TOKEN = /(?<![\w$§])([\w$]+|"§*)\s*[:=](?![=>])\s*(\{|[^,;{}\n]*)|[{}]/g;

/** The properties of the object literals in a JavaScript or JSON file. Values are source text. */
export function objectSettings(file: TextFile): Setting[] {
  const code = mask(file.text, javascript.asides(file.text));
  const settings: Setting[] = [];
  const keys: string[] = [];
  for (const { 0: token, 1: key, 2: value = '', index } of code.matchAll(OBJECT_TOKEN)) {
    const name = file.text.slice(index, index + (key?.length ?? 0)).replace(/^["'`]|["'`]$/g, '');
    if (token === '}') keys.pop();
    else if (token.endsWith('{')) keys.push(name);
    else {
      const start = index + token.length - value.length;
      const source = file.text.slice(start, start + value.trimEnd().length);
      settings.push({ path: [...keys.filter(Boolean), name], value: source, line: file.lineAt(index) });
    }
  }
  return settings;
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
