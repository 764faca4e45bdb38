// Where coverage tools keep their thresholds.
import { commandLines, holdsCommands } from '../commands.js';
import { settingsOf } from '../settings-files.js';
import { SourceFile } from '../source-file.js';
import type { TextFile } from '../text-file.js';

export interface Threshold {
  /** As the user spelled it. */
  label: string;
  /** `lines`, `branches`, `total` and so on, or `*` for all of them. */
  measure: string;
  /** The paths that it applies to; empty for the whole project. */
  scope: string;
  /** NaN when it is computed. */
  value: number;
  line: number;
}

const MEASURE = '(?<measure>lines|branches|functions|statements)';
const VALUE = String.raw`["']?(?:\s*[=,]\s*|\s+)["']?(?<value>-?\d+(?:\.\d+)?|[{$])`;

/** Found in scripts, CI files and INI or TOML files. */
const IN_LINES = [
  `(?<label>--(?:cov-)?fail-under|^\\s*fail_under)${VALUE}`,
  `(?<label>--(?:coverage\\.thresholds\\.|test-coverage-)${MEASURE})${VALUE}`,
  `(?<label>--${MEASURE})(?<=\\b(?:c8|nyc|tap|check-coverage)\\b.*)${VALUE}`,
  `(?<label>--(?:coverage\\.thresholds\\.)?100)\\b(?<=\\b(?:c8|tap|vitest)\\b.*)`,
].map((pattern) => new RegExp(pattern, 'g'));

const JS_CONFIG = /(^|\/)(package\.json|[^/]*(conf|jest|vite|karma|preset)[^/]*\.([cm]?[jt]s|json))$/;

/** Found in structured files. `keys` is matched against the keys that lead to a value, joined by spaces. */
const IN_KEYS = [
  { files: JS_CONFIG, keys: `(?<label>coverageThreshold) (?<scope>.+) ${MEASURE}` },
  { files: JS_CONFIG, keys: `(?<=coverage\\w* |^)(?<label>thresholds) (?:(?<scope>.+) )?(?:${MEASURE}|100)` },
  { files: JS_CONFIG, keys: `\\b(?<label>coverage|nyc|c8|tap) (?:${MEASURE}|100)` },
  { files: JS_CONFIG, keys: `(?<label>coverageReporter check) (?<scope>.+) ${MEASURE}` },
  {
    files: /(^|\/)(\.(nyc|c8)rc(\.\w+)?|nyc\.config\.\w+)$/,
    keys: `^(?:exports )?(?<label>)(?:${MEASURE}|100)`,
  },
  { files: /(^|\/)\.?codecov\.ya?ml$/, keys: `(?<label>coverage status) (?<scope>.+) (?<measure>target)` },
  { files: /(^|\/)\.testcoverage\.ya?ml$/, keys: `^(?<label>threshold) (?<measure>file|package|total)` },
].map(({ files, keys }) => ({ files, keys: new RegExp(`${keys}$`) }));

export function thresholdsIn(file: TextFile): Threshold[] {
  if (file instanceof SourceFile && file.isTest && !/(^|\/)[^/]*\.conf(ig)?\./.test(file.path)) return [];
  return [...inLines(file), ...inKeys(file)];
}

function inLines(file: TextFile): Threshold[] {
  if (!holdsCommands(file) && !/(^|\/)\.?coveragerc$/.test(file.path)) return [];
  return commandLines(file).flatMap(({ text, line }) =>
    IN_LINES.flatMap((pattern) =>
      Array.from(text.matchAll(pattern), ({ groups: { label = '', measure, value } = {} }) => ({
        label: label.trim(),
        measure: measure ?? (value === undefined ? '*' : 'total'),
        scope: '',
        value: Number(value ?? 100),
        line: lineHolding(file, label.trim(), line),
      })),
    ),
  );
}

/** A command may run over several lines, of which `last` is the last. */
function lineHolding({ lines }: TextFile, text: string, last: number): number {
  return lines.slice(0, last).findLastIndex((line) => line.includes(text)) + 1;
}

function inKeys(file: TextFile): Threshold[] {
  const formats = IN_KEYS.filter(({ files }) => files.test(file.path));
  if (formats.length === 0) return [];
  const settings = settingsOf(file);
  if (settings.some(({ path, value }) => /^check-?coverage$/i.test(path.at(-1) ?? '') && value === 'false'))
    return [];
  return settings.flatMap(({ path, value, line }) => {
    const groups = formats.map(({ keys }) => keys.exec(path.join(' '))?.groups).find(Boolean);
    if (!groups) return [];
    const { label = '', scope = '', measure } = groups;
    return {
      label: [...label.split(' '), ...scope.split(' '), measure ?? '100']
        .filter(Boolean)
        .join(/[/*]/.test(scope) ? ' ' : '.'),
      measure: measure ?? '*',
      scope: scope.replace(/^global$|^\.\/|\.\w+$|\/$/g, ''),
      value: measure ? parseFloat(value) : Number(value === 'true') * 100,
      line,
    };
  });
}
