import { expect, test } from 'vitest';
import { commandsOf } from '../../src/analysis/shell.js';

test.each([
  ['CI="a b" jest --ci && tsc', 'CI=a b|jest|--ci ; tsc'],
  ['(cd app; vitest run) > out.log 2>&1 | tee a', 'cd|app ; vitest|run ; tee|a'],
  ['jest $(git ls-files "*.js") # && tsc', 'jest|$(git ls-files "*.js")'],
  ['if [ -n "$CI" ]; then jest \\\n  a; fi', '[|-n|$CI|] ; jest|a'],
  ['echo "jest && \\"tsc\\""', 'echo|jest && "tsc"'],
  ['jest "open', 'jest|open'],
])('the commands of %s', (script, expected) => {
  const commands = commandsOf(script).map((words) => words.map(({ text }) => text).join('|'));
  expect(commands.join(' ; ')).toBe(expected);
});

test('a word knows its place, quotes included', () => {
  expect(commandsOf("a  'b c'")[0][1]).toEqual({ text: 'b c', start: 3, end: 8 });
});
