// A change that breaks a price and edits the test to agree, run by real Vitest and the real CLI.
import { Project, removeScratchFolders, run } from '../../__tests__/support/project.js';

const code = (lines: string) => `export function total(price: number, quantity: number) {\n${lines}\n}\n`;

const tests = (bulk: number, more = '') => `import { expect, it } from 'vitest';
import * as cart from './cart';

it('multiplies', () => {
  expect(cart.total(5, 2)).toBe(10);
});

it('takes 10% off ten or more', () => {
  expect(cart.total(5, 10)).toBe(${bulk});
});
${more}`;

const BEFORE = {
  '.gitignore': 'node_modules\n',
  'package.json': { type: 'module', scripts: { test: 'vitest run' } },
  'src/cart.ts': code('  return price * quantity * (quantity >= 10 ? 0.9 : 1);'),
  'src/cart.test.ts': tests(45),
};

const AFTER = {
  'src/cart.ts':
    code('  return price * quantity * (quantity > 10 ? 0.9 : 1);') +
    '\nexport function refund(paid: number) {\n  return paid - 2;\n}\n',
  'src/cart.test.ts': tests(
    50,
    "\nit('refunds', () => {\n  expect(() => cart.refund(20)).not.toThrow();\n});\n",
  ),
};

export async function playGreenSuite(show: (command: string, output: string) => void): Promise<void> {
  try {
    const project = Project.inGit(BEFORE).linkPackages().write(AFTER);
    show('git diff', project.git('diff', '--unified=0').replace(/^(diff|index|---|@@).*\n/gm, ''));
    const { stdout } = await run('npm', ['test'], { cwd: project.root, env: { NO_COLOR: '1' } });
    show('npm test', /^ *Tests .*/m.exec(stdout)?.[0].trim() ?? stdout);
    const verified = await project.cli(['verify']);
    if (!/expectation-changed[^]*1 tested, 1 to read/.test(verified.stdout))
      throw new Error(`verify missed it:\n${verified.stderr}${verified.stdout}`);
    show('quality-ratchet verify', verified.stderr + verified.stdout);
  } finally {
    removeScratchFolders();
  }
}
