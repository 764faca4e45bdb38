// Settings that make a tool ask less: source left out, rules turned off, and failed tests run again.
import { basename, dirname, join } from 'node:path/posix';
import type { Weakening } from '../../engine/model/change.js';
import { lineAfter, pathOf } from '../edits.js';
import type { FileEdit } from '../text-file.js';
import type { WeakeningFinder } from './finder.js';
import { namesSource, placeOf, takesIn } from './path-patterns.js';
import { configurationOf, type Option } from './tool-options.js';
import { HARMLESS_RULES, TOOLS, type Tool } from './tools.js';

/** One file's options for one tool, before and after. */
interface Revision {
  tool: Tool;
  edit: FileEdit;
  old: Option[];
  now: Option[];
  /** It gains a preset, so there is no telling what applied before. */
  hasNewPreset: boolean;
  /** Options that left other files, and options that entered them. */
  movedIn: Option[];
  movedOut: Option[];
  edits: FileEdit[];
}

type Loosening = Omit<Weakening, 'file'>;

/** So many rules turned on at once are a preset that is written out. */
const RULES_IN_PRESET = 20;

const ofKind = (options: Option[], kind: Option['kind']): Option[] =>
  options.filter((option) => option.kind === kind);
const keyOf = ({ kind, name, level, scope }: Option): string => `${kind} ${name} ${level} ${scope}`;

function without(options: Option[], others: Option[]): Option[] {
  const keys = new Set(others.map(keyOf));
  return options.filter((option) => !keys.has(keyOf(option)));
}

export const loosenedTools: WeakeningFinder = ({ edits }) => {
  const files = TOOLS.flatMap((tool) =>
    edits.flatMap((edit) => {
      const [before, after] = [configurationOf(tool, edit.before), configurationOf(tool, edit.after)];
      if (!before.exists && !after.exists) return [];
      const [gone, fresh] = [without(before.options, after.options), without(after.options, before.options)];
      return { tool, edit, before, after, gone, fresh };
    }),
  );
  const found = files.flatMap((file) => {
    const { tool, edit, before, after, fresh } = file;
    const others = files.filter((other) => other !== file && other.tool.check === tool.check);
    // A first configuration and one in a new format have nothing to be compared with.
    const isFirst = tool.isAddOn
      ? others.some((other) => !other.before.exists)
      : !before.exists || basename(edit.before?.path ?? '') !== basename(pathOf(edit));
    if (isFirst || !after.exists) return [];
    // A further command, such as one for the slow tests alone, takes nothing from the old ones.
    const isComparable = ({ label, name }: Option): boolean =>
      !HARMLESS_RULES.test(name) && (!label.startsWith('-') || after.calls === before.calls);

    const revision: Revision = {
      tool,
      edit,
      edits,
      old: before.options.filter(isComparable),
      now: after.options.filter(isComparable),
      hasNewPreset:
        ofKind(fresh, 'preset').length > 0 ||
        fresh.filter(({ level }) => level > 0).length >= RULES_IN_PRESET,
      movedIn: others.flatMap(({ gone }) => gone),
      movedOut: others.flatMap((other) => other.fresh),
    };
    return [excludedSource, narrowedSource, loweredRules, removedRules, addedRetries]
      .flatMap((compare) => compare(revision))
      .map((loosening) => ({ file: pathOf(edit), ...loosening }));
  });
  return [...new Map(found.map((one) => [`${one.file} ${one.description}`, one])).values()];
};

function excludedSource(revision: Revision): Loosening[] {
  const { tool, old, now, movedIn, hasNewPreset } = revision;
  // A runner's coverage is being set up.
  if (tool.check === 'coverage' && hasNewPreset && old.length === 0) return [];
  // An exception to a new list of what is checked may leave out what was never in.
  if (ofKind(old, 'includes').length > 0 && ofKind(without(now, old), 'includes').length > 0) return [];
  const known = ofKind([...old, ...movedIn], 'excludes').filter(({ name }) => excludesSource(name));
  return ofKind(now, 'excludes')
    .filter(({ name }) => excludesSource(name) && !known.some((other) => takesIn(other.name, name)))
    .filter(({ name }) => !namesNewFiles(revision, name))
    .map(({ name, line }) => ({ line, description: `leaves ${name} out of ${tool.check}` }));
}

/** All `.js` files of a project are taken for its build output. */
function excludesSource(pattern: string): boolean {
  return namesSource(pattern) && !(placeOf(pattern) === '' && /js\}?$/.test(pattern));
}

function narrowedSource(revision: Revision): Loosening[] {
  const { tool, edit, old, now, movedOut } = revision;
  const [was, is] = [ofKind(old, 'includes'), ofKind(now, 'includes')];
  // With no list, a tool takes in everything.
  if (is.length === 0 || (was.length === 0 && revision.hasNewPreset)) return [];
  if (was.length === 0)
    return is.every(({ name }) => /^[^*]+\.([cm]?[jt]sx?|py)$/.test(name) && namesSource(name))
      ? [
          {
            line: is[0]?.line,
            description: `limits ${tool.check} to ${is.map(({ name }) => name).join(', ')}`,
          },
        ]
      : [];
  const kept = [...is, ...ofKind(movedOut, 'includes')].map(({ name }) => name);

  const isKept = (name: string): boolean =>
    kept.some((other) => takesIn(other, name) || isSourceFolderOf(placeOf(name), placeOf(other)));
  return was
    .filter(({ name }) => namesSource(name) && !isKept(name))
    .filter(
      ({ name }) =>
        !filesAt(revision, 'before', name).some(({ before, after }) => before?.path !== after?.path),
    )
    .map(({ name, line }) => ({
      line: lineAfter(edit, line),
      description: `leaves ${name} out of ${tool.check}`,
    }));
}

/** To go from a whole project to its folder of source leaves only tooling out. */
function isSourceFolderOf(project: string, folder: string): boolean {
  return project === ''
    ? /^[\w-]+$|\/src$/.test(folder)
    : [`${project}/src`, `${project}/*/src`].includes(folder);
}

function loweredRules(revision: Revision): Loosening[] {
  const { tool, old, now, movedIn, hasNewPreset } = revision;
  return ofKind(without(now, old), 'rule').flatMap((rule) => {
    const { name, level, value, scope, line } = rule;
    if (!namesSource(scope) || (scope !== '' && namesNewFiles(revision, scope))) return [];
    const earlier = old.filter((other) => governs(tool, other, rule));
    if (
      [...earlier, ...movedIn.filter((other) => governs(tool, other, rule))].some(
        (other) => other.level <= level,
      )
    )
      return [];
    // It gives way to a plugin's rule of the same name, or is an exception to rules that are only now turned on.
    const isPartOfMore = without(now, old).some((other) => other.level > level && governs(tool, other, rule));
    const isReplaced = now.some((other) => other.level > level && other.name.endsWith(`/${name}`));
    const wasOn =
      earlier.length > 0 || (level === 0 && !hasNewPreset && !isPartOfMore && isOnUnsaid(revision, name));
    if (!wasOn || isReplaced) return [];
    const change = rule.isLax
      ? `turns on ${name}`
      : level === 0
        ? `turns off ${name}`
        : `lowers ${name} to ${value}`;
    return { line, description: `${change}${placeOf(scope) ? ` for ${scope}` : ''}` };
  });
}

/** Whether a rule that the old file does not mention may have been on. */
function isOnUnsaid({ tool, old }: Revision, name: string): boolean {
  if (ofKind(old, 'preset').length > 0) return true;
  if (tool.strict?.test(name)) return isStrict(old);
  return name !== 'strict' && !tool.optIn?.test(name);
}

function removedRules({ tool, edit, old, now, movedOut, hasNewPreset }: Revision): Loosening[] {
  if (hasNewPreset) return [];
  const remaining = [...now, ...movedOut];
  return ofKind(old, 'rule')
    .filter(
      ({ name, level, value }) =>
        level > 0 && (!tool.hasDefaults || (name === 'typeCheckingMode' && value === 'strict')),
    )
    .filter(({ scope }) => scope === '')
    .filter(
      (rule) =>
        !remaining.some(
          (other) => governs(tool, other, rule) && (other.level > 0 || other.name === rule.name),
        ),
    )
    .filter(
      ({ name }) => !(tool.strict?.test(name) && (isStrict(remaining) || ofKind(now, 'preset').length > 0)),
    )
    .map(({ name, line }) => ({ line: lineAfter(edit, line), description: `no longer turns on ${name}` }));
}

function addedRetries({ old, now, movedIn }: Revision): Loosening[] {
  const most = Math.max(0, ...ofKind([...old, ...movedIn], 'retries').map(({ level }) => level));
  return ofKind(now, 'retries')
    .filter(({ level }) => level > most)
    .map(({ label, value, line }) => ({
      line,
      description: `runs failed tests again with ${label} ${/\d/.test(value) ? value : ''}`.trim(),
    }));
}

function isStrict(options: Option[]): boolean {
  return options.some(({ name, level }) => name === 'strict' && level > 0);
}

/** Whether `option` speaks of `rule`, in all the places where that applies. A plugin's prefix may have changed. */
function governs({ prefixes }: Tool, option: Option, rule: Option): boolean {
  const [name = '', other = ''] = [option, rule].map((one) => one.name.split('/').at(-1));
  const isPrefix =
    name === 'ALL' || (other.startsWith(name) && /^(\d*|[CERW]\d*)$/.test(other.slice(name.length)));
  return (
    option.kind === 'rule' &&
    (name === other || (prefixes === true && isPrefix)) &&
    takesIn(option.scope, rule.scope)
  );
}

/** The pattern follows files to a new place, or keeps new ones apart. New source must still be covered. */
function namesNewFiles(revision: Revision, pattern: string): boolean {
  const files = placeOf(pattern) === '' ? [] : filesAt(revision, 'after', pattern);
  const isNew = ({ before, after }: FileEdit): boolean =>
    before ? before.path !== after?.path : revision.tool.check !== 'coverage';
  return files.length > 0 && files.every(isNew);
}

function filesAt({ edit, edits }: Revision, side: keyof FileEdit, pattern: string): FileEdit[] {
  const folder = join(dirname(pathOf(edit)), '/').replace(/^\.\/$/, '');
  return edits.filter(({ [side]: file }) => file?.path.startsWith(folder) && takesIn(pattern, file.path));
}
