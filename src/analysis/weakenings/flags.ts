// The flags that a project gives to a tool, as settings.
import { commandLines, holdsCommands } from '../commands.js';
import { keysOf, lineOfItem, type Setting } from '../settings-files.js';
import { commandsOf } from '../shell.js';
import { SourceFile } from '../source-file.js';
import type { TextFile } from '../text-file.js';

/** A section's heading, a dependency and its installation name a tool without calling it. */
const NO_CALL =
  /^\s*(\[[^ ]*\]\s*$|"[\w-]+([<>=~[][^"]*)?",?\s*$|[\w-]+ *([<>=~]=|= *"[\d^~*>]))|\binstall\b[^&;]*$/;

/** For each call of the tool in a script or a CI file, its flags. */
export function callsOf(tool: RegExp, file: TextFile | null): Setting[][] {
  if (!file || !holdsCommands(file) || file instanceof SourceFile) return [];
  return commandLines(file).flatMap(({ text, line }) => {
    if (!tool.test(text) || NO_CALL.test(text)) return [];
    const script = /^\s*"[^"]*"\s*:\s*"(.*)"/.exec(text)?.[1]?.replace(/\\(.)/g, '$1') ?? text;
    return wordsOf(script).flatMap((words) => {
      if (!tool.test(words.join(' '))) return [];
      // The `-m` of `python -m pytest` is not pytest's.
      const start = words.findIndex((word) => tool.test(word));
      return [flagsIn(words.slice(Math.max(0, start)), line)];
    });
  });
}

/** Those in `addopts`, which is a string or a list. */
export function pytestFlags(file: TextFile, settings: Setting[]): Setting[] {
  const options = settings.filter((setting) => /pytest\.(ini_options\.)?addopts$/.test(keysOf(setting)));
  const words = options.flatMap(({ value }) =>
    options.length > 1 && !value.startsWith('-') ? value : wordsOf(value.replaceAll('\n', ' ')).flat(),
  );
  return flagsIn(words, options[0]?.line ?? 1).map((flag) => ({
    ...flag,
    line: lineOfItem(file, flag.value, flag.line),
  }));
}

function wordsOf(script: string): string[][] {
  return commandsOf(script).map((words) => words.map(({ text }) => text));
}

function flagsIn(words: string[], line: number): Setting[] {
  return words.flatMap((word, index) => {
    const next = words[index + 1] ?? '';
    const [flag = '', value = next.startsWith('-') ? '' : next] = word.split(/=(.*)/s);
    return flag.startsWith('-') ? { path: [flag], value, line } : [];
  });
}
