// Commands whose failure is swallowed, as in `npm test || true`.
import { unpaired } from '../../base/tally.js';
import { CI_FILE, commandLines, holdsCommands } from '../commands.js';
import { fingerprint, type FileEdit, type TextFile } from '../text-file.js';
import type { WeakeningFinder } from './finder.js';

const SWALLOW =
  /\|\|\s*(?:true|:|exit 0|echo)(?=$|[\s"';)\\])(?!.*\b(?:exit [1-9]|false))|; *(?:true|exit 0)(?=[\s"',]*$)/;

const CHECKER =
  /\b(tests?|jest|vitest|mocha|ava|pytest|unittest|tox|nox|gotestsum|playwright|cypress|\w*lint|tsc|mypy|pyright|ruff|flake8|vet|staticcheck|\w*check|coverage|c8|nyc|quality-ratchet)\b(?![-.]\w*\/|\/)/;

// These fail in the ordinary course of things.
const HOUSEKEEPING =
  /^(sudo )?(rm|rmdir|mkdir|cp|mv|ln|ls|cat|tail|head|find|e?grep|sed|awk|chmod|chown|p?kill(all)?|test|\[+|cd|which|command|type|echo|printf|read|wait|diff|tar|curl|wget|git|gh|docker|kubectl|apt(-get)?|brew)( |$)|\b(un)?install\b|--(version|fix|write)\b/;

interface Swallowed {
  command: string;
  suffix: string;
  edit: FileEdit;
  line: number;
}

export const ignoredFailures: WeakeningFinder = ({ edits, configPath }) => {
  const scripts = edits.filter(({ before, after }) =>
    [before, after].some((file) => file && (holdsCommands(file) || file.path === configPath)),
  );
  const found = (side: keyof FileEdit): Swallowed[] => scripts.flatMap((edit) => swallowedIn(edit, side));
  const [gone, fresh] = unpaired(found('before'), found('after'), ({ command }) => fingerprint(command));
  return fresh.flatMap(({ command, suffix, edit, line }) => {
    const { before, after } = edit;
    const isEdited = gone.some(
      (old) => old.edit === edit && before?.hunkAt(old.line) === after?.hunkAt(line),
    );
    if (!after || isEdited || HOUSEKEEPING.test(command)) return [];
    if (!CHECKER.test(command) && !(before && CI_FILE.test(after.path) && ranBare(before, command)))
      return [];
    return { file: after.path, line, description: `adds "${suffix}" to ${command}` };
  });
};

function swallowedIn(edit: FileEdit, side: keyof FileEdit): Swallowed[] {
  const file = edit[side];
  return (file ? commandLines(file) : []).flatMap(({ text, line }) => {
    const match = SWALLOW.exec(text);
    // In an expression it gives a default, and in a substitution the output is what counts.
    if (!match || /\$\{\{[^}]*$|\$\([^)]*$|^[\s-]*if:/.test(text.slice(0, match.index))) return [];
    return { command: commandIn(text.slice(0, match.index)), suffix: match[0], edit, line };
  });
}

/** The last command on a line, without the key that it is the value of. */
function commandIn(text: string): string {
  const value = text.replace(/^.*"\s*:\s*"|^[\s-]*([\w-]+:\s+|\w+ += +)?["'@(]?/, '');
  return (value.split(/&&|;/).at(-1) ?? '').trim();
}

function ranBare(file: TextFile, command: string): boolean {
  const print = fingerprint(command);
  return print !== '' && commandLines(file).some(({ text }) => fingerprint(commandIn(text)) === print);
}
