// What one file tells one tool, in terms that are the same for all tools.
import { dirname } from 'node:path/posix';
import { retriesIn } from '../languages/retry.js';
import { keysOf, lineOfItem, settingsOf, type Setting } from '../settings-files.js';
import { SourceFile } from '../source-file.js';
import type { TextFile } from '../text-file.js';
import { callsOf, pytestFlags } from './flags.js';
import { isBesideSource } from './path-patterns.js';
import type { Role, Tool } from './tools.js';

export interface Option {
  kind: 'excludes' | 'includes' | 'rule' | 'retries' | 'preset';
  /** Its key or flag, as the user spelled it. */
  label: string;
  /** A path pattern, a rule or a preset. */
  name: string;
  /** How strict a rule is, where 0 is off; or the number of retries. */
  level: number;
  /** As the user spelled it. */
  value: string;
  /** It is a flag that is stricter when off, such as `ignore_errors`. */
  isLax?: boolean;
  /** The paths that a rule applies to; empty for the whole project. */
  scope: string;
  line: number;
}

export interface Configuration {
  /** The file has settings for the tool, or calls it. */
  exists: boolean;
  calls: number;
  options: Option[];
}

const ON = 3;
const LEVELS = new Map([
  ...['off', 'false', 'none', '0'].map((word) => [word, 0] as const),
  ...['warn', 'warning', 'info', 'information', '1', 'basic'].map((word) => [word, 1] as const),
  ['standard', 2],
  ...['error', 'true', 'on', '2', 'strict', 'all'].map((word) => [word, ON] as const),
]);

/** Files that hold the settings of many tools, each in its section. */
const SHARED = /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|tox\.ini)$/;

const parsed = new WeakMap<TextFile, Setting[]>();

export function configurationOf(tool: Tool, file: TextFile | null): Configuration {
  // The settings of an example or of a test's project judge none of the source.
  if (!file || (tool.check !== 'tests' && isBesideSource(dirname(file.path))))
    return { exists: false, calls: 0, options: [] };
  const isOwn = tool.files?.test(file.path) ?? false;
  if (isOwn && !parsed.has(file)) parsed.set(file, settingsOf(file));
  const all = isOwn ? (parsed.get(file) ?? []) : [];
  const isShared = SHARED.test(file.path);
  const settings = all.filter((setting) => !isShared || tool.section?.test(keysOf(setting)));
  const calls = tool.command ? callsOf(tool.command, file) : [];
  const flags = [...calls.flat(), ...pytestFlags(file, settings)];
  const scopeKeys = settings.filter((setting) => keysOf(setting).split('.').at(-1) === tool.scope);
  const options = [
    ...settings
      .filter((setting) => !isLocalIgnore(setting, settings))
      .flatMap((setting) => optionsAt(tool, setting, scopesOf(setting, scopeKeys))),
    ...flags.flatMap((flag) => optionsAt(tool, flag, [])),
  ].map((option) => ({
    ...option,
    line: option.name === option.value ? lineOfItem(file, option.name, option.line) : option.line,
  }));
  return {
    exists: (isOwn && !isShared) || settings.length + calls.length > 0,
    calls: calls.length,
    options: [
      ...options.filter((option) => !isComputed(file, option)),
      ...(isOwn && tool.check === 'lint' ? presetsInCode(file) : []),
    ],
  };
}

/** In JavaScript, a variable or a call comes as its source text, and says nothing of the paths that it holds. */
function isComputed(file: TextFile, { kind, name, scope }: Option): boolean {
  const path = kind === 'excludes' || kind === 'includes' ? name : scope;
  return (
    file instanceof SourceFile &&
    path !== '' &&
    !["'", '"', '`', '!'].some((mark) => file.text.includes(mark + path))
  );
}

function optionsAt(tool: Tool, setting: Setting, scopes: string[]): Option[] {
  const keys = keysOf(setting);
  const section = tool.section?.exec(keys);
  const option = keys.slice(section?.[0].length ?? 0).replace(/^-+/, '');
  return Object.entries(tool.options).flatMap(([role, pattern]) => {
    const match = pattern.exec(option);
    if (!match) return [];
    const own = match.groups?.scope ?? section?.groups?.scope;
    const label = keys.startsWith('-') ? keys : (option.split('.').at(-1) ?? '');
    return read(role as Role, setting, match.groups?.rule).flatMap((found) =>
      (own?.split(/,(?![^{]*\})/) ?? (scopes.length > 0 ? scopes : [''])).map((scope) => ({
        label,
        level: 0,
        value: found.name,
        line: setting.line,
        // mypy names modules.
        scope: tool.scope === 'module' ? scope.replaceAll('.', '/') : scope,
        ...found,
      })),
    );
  });
}

function read(
  role: Role,
  { path, value }: Setting,
  rule = '',
): (Pick<Option, 'kind' | 'name'> & Partial<Option>)[] {
  const isFlag = path[0]?.startsWith('-') ?? false;
  switch (role) {
    case 'preset':
      return [{ kind: 'preset', name: value }];
    case 'retries':
      return [{ kind: 'retries', name: '', value, level: retriesIn(value) }];
    case 'excludes':
    case 'includes':
      return itemsOf(value).flatMap((name) => {
        if (!name.startsWith('!')) return { kind: role, name };
        return role === 'includes' ? { kind: 'excludes', name: name.replace(/^!+/, '') } : [];
      });
    case 'disables':
    case 'enables': {
      // flake8 writes `a.py: E1, E2 b.py: E3`.
      let scope: string | undefined;
      return itemsOf(value.replaceAll(':', ': ')).flatMap((name) => {
        if (!name.endsWith(':'))
          return { kind: 'rule', name, level: role === 'enables' ? ON : 0, ...(scope && { scope }) };
        scope = name.slice(0, -1);
        return [];
      });
    }
    case 'level':
    case 'lax': {
      // In `["error", 0]`, the rest of the list is the rule's own options.
      const level = /^[1-9]\d*$/.test(path.at(-1) ?? '')
        ? undefined
        : LEVELS.get(isFlag ? 'true' : value.trim().toLowerCase());
      if (level === undefined || (role === 'lax' && level === 0)) return [];
      return [
        {
          kind: 'rule',
          name: isFlag ? rule.replaceAll('-', '_') : rule,
          value,
          level: role === 'lax' ? 0 : level,
          isLax: role === 'lax',
        },
      ];
    }
  }
}

/** A list may be one string, with commas or white space between its items, or one regular expression. */
function itemsOf(value: string): string[] {
  const list = value
    .replace(/(^|\s)#.*|\(\?x\)/g, '')
    .trim()
    .replace(/^\^?\(([^()]*)\)\$?$/, '$1');
  return list.split(/\s+|,(?![^{]*\})|\|(?![^(]*\))/).filter((item) => /[\w*]|^\.\/?$/.test(item));
}

/** The values of the scope key in the list item that holds the setting, such as `files` in a block of ESLint's. */
function scopesOf({ path }: Setting, scopeKeys: Setting[]): string[] {
  return scopeKeys.flatMap((other) => {
    const block = blockOf(other);
    return block.length > 0 && block.every((key, depth) => path[depth] === key) && other.value
      ? other.value
      : [];
  });
}

function blockOf({ path }: Setting): string[] {
  return path.slice(
    0,
    path.findLastIndex((key) => !/^\d+$/.test(key)),
  );
}

/** Beside other keys, ESLint's `ignores` only limits what that block adds. */
function isLocalIgnore(setting: Setting, settings: Setting[]): boolean {
  if (!/(^|\.)ignores$/.test(keysOf(setting))) return false;
  const block = blockOf(setting);
  return settings.some(
    ({ path }) =>
      block.every((key, depth) => path[depth] === key) &&
      /^(files|rules|extends)$/.test(path[block.length] ?? ''),
  );
}

/** A configuration that is code imports its presets. */
function presetsInCode(file: TextFile): Option[] {
  const names =
    file instanceof SourceFile
      ? file.code.match(
          /\bconfigs[.[][\w'"/.-]+|(?<=from |require\()['"][^'"]*(eslint-|config-|\/eslint)[^'"]*/g,
        )
      : [];
  return (names ?? []).map((name) => ({
    kind: 'preset',
    label: '',
    name,
    level: 0,
    value: name,
    scope: '',
    line: 1,
  }));
}
