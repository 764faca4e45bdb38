// Tests that the runner is told to leave out, in its configuration or on its command line.
import { unpaired } from '../../base/tally.js';
import type { Weakening } from '../../engine/model/change.js';
import { lineAfter, pathOf } from '../edits.js';
import { each, unquoted } from '../languages/node.js';
import { keysOf, lineOfItem, settingsOf, type Setting } from '../settings-files.js';
import { SourceFile } from '../source-file.js';
import type { FileEdit, TextFile } from '../text-file.js';
import type { WeakeningFinder } from './finder.js';
import { callsOf, pytestFlags } from './flags.js';

/** One pattern that says which tests run, or which do not. */
interface Filter {
  label: string;
  value: string;
  line: number;
  /** It is one of a list of all that runs. */
  includes?: boolean;
}

export const JS_RUNNER = /(^|\/)(package\.json|(jest|vite|vitest|playwright)\.[^/]*|\.mocharc\.\w+)$/;
export const PYTEST = /(^|\/)(\.?pytest\.(ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini)$/;

/** `keys` is matched against the keys that lead to a value, joined by dots, less the indexes of lists. */
const KEYS = [
  {
    files: JS_RUNNER,
    keys: /(^|\.)(test\.exclude|(test|module)PathIgnorePatterns|testIgnore|testNamePattern|grepInvert)$/,
  },
  { files: JS_RUNNER, keys: /(^|\.)(test\.include|testMatch|testRegex)$/, includes: true },
  { files: /\.mocharc\./, keys: /(^|\.)(ignore|exclude|f?grep)$/ },
  { files: PYTEST, keys: /pytest\.(ini_options\.)?norecursedirs$/ },
  { files: PYTEST, keys: /pytest\.(ini_options\.)?(testpaths|python_files)$/, includes: true },
];

const PYTEST_FLAGS = /^(--ignore|--ignore-glob|--deselect|-k|-m)$/;
const FLAGS: [runner: RegExp, flags: RegExp][] = [
  [/\bpytest\b/, PYTEST_FLAGS],
  [/\b(jest|vitest)\b/, /^(--exclude|--testPathIgnorePatterns|--testPathPatterns?|--testNamePattern|-t)$/],
  [/\bmocha\b/, /^(--ignore|--exclude|--f?grep|-g)$/],
  [/\bnode\b.* --test\b/, /^--test-(skip|name)-pattern$/],
  [/\bgo test\b(?!.* -(bench|fuzz))/, /^--?(skip|run)$/],
  [/\bcargo (test|nextest)\b/, /^--(skip|exclude)$/],
];

/** No project keeps its own tests here. */
const NO_TESTS =
  /(^|[^\w.])(node_modules|dist|build|out|lib|coverage|vendor|target|te?mp|\.?venv|_*fixtures_*|docs?|examples?|\.\w+)([^\w.]|$)|\.egg|^[\w$.]*[dD]efault[\w$.]*$/;

export const excludedTests: WeakeningFinder = ({ edits }) => {
  const filters = (side: keyof FileEdit): (Filter & { edit: FileEdit })[] =>
    edits.flatMap((edit) => filtersIn(edit, side).map((filter) => ({ ...filter, edit })));
  const [gone, fresh] = unpaired(
    filters('before'),
    filters('after'),
    ({ value, includes }) => `${String(includes)} ${value}`,
  );
  // A pattern that follows files to their new place, or that keeps new files apart, takes no test away.
  const names = (side: keyof FileEdit, value: string): boolean => {
    const fixed = value.replace(/<rootDir>|\\/g, '').match(/[\w-][\w./-]*\w/)?.[0] ?? '\0';
    return edits.some((edit) => edit[side]?.path.includes(fixed) && edit.before?.path !== edit.after?.path);
  };

  const excluded = fresh
    .filter(({ includes, value }) => !includes && !NO_TESTS.test(value) && !names('after', value))
    .map(({ edit, label, value, line }): Weakening => ({
      file: pathOf(edit),
      line,
      description: `leaves tests out with ${label} ${value}`,
    }));
  const narrowed = gone
    .filter(
      ({ includes, edit, value }) =>
        includes && !names('before', value) && filtersIn(edit, 'after').some((kept) => kept.includes),
    )
    .filter(
      ({ edit }) =>
        !fresh.some((other) => other.edit === edit && other.includes && !/^[^*]*\.\w+$/.test(other.value)),
    )
    .map(({ edit, label, value, line }): Weakening => ({
      file: pathOf(edit),
      line: lineAfter(edit, line),
      description: `takes ${value} out of ${label}`,
    }));
  return [...excluded, ...narrowed];
};

function filtersIn(edit: FileEdit, side: keyof FileEdit): Filter[] {
  const file = edit[side];
  if (!file) return [];
  // A further command, such as one for the slow tests alone, leaves nothing out.
  const commands =
    side === 'after' && callsIn(file).length > callsIn(edit.before).length ? [] : callsIn(file);
  return [...inKeys(file), ...inConftest(file), ...commands.flat()];
}

function inKeys(file: TextFile): Filter[] {
  const formats = KEYS.filter(({ files }) => files.test(file.path));
  if (formats.length === 0) return [];
  const settings = settingsOf(file);
  return [
    ...filtersAmong(pytestFlags(file, settings), PYTEST_FLAGS),
    ...settings.flatMap((setting) => {
      const [keys, { value, line }] = [keysOf(setting), setting];
      const format = formats.find((candidate) => candidate.keys.test(keys));
      const values = PYTEST.test(file.path) ? value.split(/\s+/) : [value];
      const label = keys.split('.').at(-1) ?? '';
      return format
        ? values.filter(Boolean).map((one) => ({
            label,
            value: one,
            line: lineOfItem(file, one, line),
            includes: format.includes,
          }))
        : [];
    }),
  ];
}

function inConftest(file: TextFile): Filter[] {
  if (!(file instanceof SourceFile) || !/(^|\/)conftest\.py$/.test(file.path)) return [];
  return file.root.find(
    each(['AssignStatement', 'UpdateStatement', 'ExpressionStatement'], (statement) => {
      const label = /^collect_ignore\w*/.exec(statement.text)?.[0];
      if (label === undefined) return [];
      return statement.find({
        String: ({ text, from }) => ({ label, value: unquoted(text), line: file.lineAt(from) }),
      });
    }),
  );
}

/** For each call of a runner, its filters. */
function callsIn(file: TextFile | null): Filter[][] {
  return FLAGS.flatMap(([runner, flags]) => callsOf(runner, file).map((call) => filtersAmong(call, flags)));
}

function filtersAmong(flags: Setting[], names: RegExp): Filter[] {
  return flags.flatMap(({ path: [label = ''], value, line }) =>
    names.test(label) && value ? { label, value, line } : [],
  );
}
