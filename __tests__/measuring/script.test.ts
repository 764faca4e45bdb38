import { describe, expect, it } from 'vitest';
import { jest } from '../../src/ecosystems/javascript/jest.js';
import { nodeTest } from '../../src/ecosystems/javascript/node-test.js';
import { adaptScript } from '../../src/ecosystems/javascript/script.js';
import { vitest } from '../../src/ecosystems/javascript/vitest.js';

const adapted = (scripts, more = {}, withoutLinters = false) =>
  adaptScript('test', {
    project: { folder: '.', manager: 'npm', scripts, dependencies: [] },
    tools: [vitest, jest, nodeTest],
    adapt: ({ tool }) => ({
      add: [`--${tool.id}`],
      drop: { switches: /^--watch$/, options: /^--reporter$/ },
      ...more,
    }),
    withoutLinters,
  });

describe('a test script', () => {
  it.each([
    ['vitest', '(vitest --vitest)', true],
    ['tsc && npx vitest run src', '(tsc && npx vitest run src --vitest)', true],
    ['cross-env TZ=UTC jest -t "a && b"', '(cross-env TZ=UTC jest -t "a && b" --jest)', true],
    [
      'node --no-warnings node_modules/jest/bin/jest.js',
      '(node --no-warnings node_modules/jest/bin/jest.js --jest)',
      true,
    ],
    ['react-scripts test', '(react-scripts test --jest)', true],
    ['vitest run && eslint .', '(vitest run --vitest && eslint .)', false],
    ['jest 2>&1 | tee log', '(jest --jest 2>&1 | tee log)', false],
    ['jest -- src', '(jest --jest -- src)', false],
    ['vitest --reporter dot src --watch', '(vitest   src  --vitest)', false],
    ['vitest --watch false src', '(vitest   src --vitest)', false],
    ['if [ -n "$CI" ]; then jest; fi # vitest', '(if [ -n "$CI" ]; then jest --jest; fi # vitest\n)', false],
    ['c8 node --test "test/*.js"', '(c8 node --node --test "test/*.js")', false],
    ['vitest && node --test', '(vitest --vitest && node --node --test)', false],
  ])('%s gets its flags in place', (test, line, appendable) => {
    const script = adapted({ test });
    expect(script.line).toBe(line);
    expect(script.appendable !== undefined).toBe(appendable);
  });

  it.each(['mocha', 'echo jest', 'rimraf .cache/jest && ava', 'vitest bench', 'node test.js', 'npm test'])(
    '%s calls no known runner',
    (test) => expect(adapted({ test })).toBeNull(),
  );

  it.each([
    ['vitest run --config unit.ts --coverage src', '(vitest run --config unit.ts --coverage --vitest a.js)'],
    ['jest --projects one two --ci src', '(jest --projects one two --ci --jest a.js)'],
    ['node --import tsx --test test/*.ts', '(node --node --import tsx --test a.js)'],
  ])('%s has its patterns replaced, and not the values of its flags', (test, line) => {
    expect(adapted({ test }, { files: ['a.js'] }).line.replace(/ +/g, ' ')).toBe(line);
  });

  it('can run without its linters, and still builds', () => {
    const scripts = { pretest: 'tsc && tsc --noEmit', test: 'pnpm lint && jest && npx eslint .', lint: 'xo' };
    expect(adapted(scripts, {}, true)).toEqual({ line: '(tsc && cd .) && (cd . && jest --jest && cd .)' });
  });

  it('is followed through npm-run-all', () => {
    const scripts = {
      test: 'run-s -n build "test:*"',
      build: 'tsc',
      'test:unit': 'jest',
      'test:unit:watch': 'jest --watch',
    };
    expect(adapted(scripts).line).toBe('((npm run build && ((jest --jest))))');
    expect(adapted({ ...scripts, test: 'run-s test:**' }).line).toMatch(/^[( ]*jest.*&&[( ]*jest[^&]*$/);
    expect(adapted({ ...scripts, test: 'run-p --race serve test:unit' })).toBeNull();
  });

  it('is followed into the scripts that it calls, with their arguments and their pre and post scripts', () => {
    const script = adapted({
      pretest: 'tsc',
      test: 'npm run lint && npm run unit -- --silent',
      lint: 'eslint .',
      unit: 'jest',
      postunit: 'echo done',
    });
    expect(script.line).toBe('(tsc) && (npm run lint && ((jest --silent --jest) && (echo done)))');
  });
});
