import { it } from 'vitest';
import { runVitest } from '../../support/vitest-project.js';
import { playStory } from './story.js';

it('follows a project that Vitest tests', (context) =>
  playStory(context, {
    start: { '.gitignore': 'node_modules\ncoverage/\njunit.xml\n' },
    reports: ['junit.xml', 'coverage/lcov.info'],
    // A function is one coverable line: 17 of 20.
    losing15Points: { functions: 8, tested: 5 },
    module: (name, functions, tested) => ({
      [`src/${name}.js`]: functions
        .map((n) => `export function add${n}(x) {\n  return x + ${n};\n}\n`)
        .join(''),
      [`test/${name}.test.js`]: [
        `import { expect, test } from 'vitest';\nimport * as lib from '../src/${name}.js';\n`,
        ...tested.map((n) => `test('adds ${n}', () => expect(lib.add${n}(0)).toBe(${n}));\n`),
      ].join(''),
    }),
    test: runVitest,
  }));
