import { deepEqual, match } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { readDiff } from '../../../src/git/diff.js';
import { snapshotTree } from '../../../src/git/snapshot.js';
import { measure } from '../../../src/measuring/measure.js';
import { resolvePlan } from '../../../src/measuring/resolve-plan.js';
import { program, type Scenario } from '../measure.js';
import { nodePackages } from '../packages.js';

const MODULES = 20;
const STRYKER = '9.6.1';

const STRYKER_PACKAGES = ['core', 'vitest-runner'].map((name) => `@stryker-mutator/${name}@${STRYKER}`);

/** As the product is, so that compiling TypeScript, and code that is never loaded, is not timed. */
function bundled(name: string, outdir: string): string {
  buildSync({
    entryPoints: { program: program(name) },
    outdir,
    outExtension: { '.js': '.mjs' },
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
    ...{ bundle: true, splitting: true, minify: true, format: 'esm', platform: 'node' },
  });
  return join(outdir, 'program.mjs');
}

const SOURCE = `export function total(prices, coupon) {
  const sum = prices.reduce((a, b) => a + b, 0);
  return coupon ? sum - coupon : sum;
}
`;
const CHANGED = `export function total(prices, coupon) {
  const sum = prices.reduce((a, b) => a + b, 0);
  return coupon ? Math.max(0, sum - coupon) : sum;
}

export function shipping(weight, country) {
  if (weight <= 0) throw new RangeError('The weight must be positive');
  const abroad = country !== 'home';
  if (weight > 10) return abroad ? 25 : 9;
  return abroad ? 12 : 4;
}
`;
const CHANGED_LINES = ['src/0.js:3-3', 'src/0.js:6-11'];

const tests = (file: number, more = '') => `import { expect, it } from 'vitest';
import * as shop from './${file}.js';

it.each([0, 1, 2])('takes %i off', (coupon) => {
  expect(shop.total([2, 3], coupon)).toBe(5 - coupon);
});
${more}`;
const NEW_TESTS = `it('never pays out', () => {
  expect(shop.total([2], 5)).toBe(0);
});
it.each([[1, 'home', 4], [11, 'home', 9], [1, 'far', 12], [11, 'far', 25]])('ships %i kg %s', (weight, country, cost) => {
  expect(shop.shipping(weight, country)).toBe(cost);
});
`;

export const probes: Scenario = {
  title: `A change to one function and a new one, in a Vitest project with ${MODULES} test files`,
  time: 'wall',
  rounds: 3,
  async prepare(folder) {
    const packages = nodePackages(`stryker-${STRYKER}`, [...STRYKER_PACKAGES, 'vitest@~4.1']);
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', ...args], {
        cwd: folder,
      });
    const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
    git('init', '--quiet', '--initial-branch=main');
    mkdirSync(join(folder, 'src'));
    symlinkSync(packages, join(folder, 'node_modules'), 'junction');
    write('.gitignore', 'node_modules\n');
    write('package.json', JSON.stringify({ type: 'module', scripts: { test: 'vitest run' } }));
    for (let file = 0; file < MODULES; file++) {
      write(`src/${file}.js`, SOURCE);
      write(`src/${file}.test.js`, tests(file));
    }
    git('add', '--all');
    git('commit', '--quiet', '--message', 'Start');
    const site = { root: folder, dir: folder };
    const plan = await resolvePlan(site, {});
    const baselineTests = (await measure(site, plan)).tests;
    write('src/0.js', CHANGED);
    write('src/0.test.js', tests(0, NEW_TESTS));
    const current = { tests: (await measure(site, plan)).tests, coverage: null };
    const tree = await snapshotTree(folder);
    const diff = await readDiff(folder, 'HEAD', tree);
    const stryker = join(packages, '@stryker-mutator/core/bin/stryker.js');
    return [
      {
        label: 'Stryker, on the changed lines',
        args: [
          stryker,
          'run',
          '--testRunner=vitest',
          '--reporters=clear-text',
          `--mutate=${CHANGED_LINES.join()}`,
        ],
        verify: (stdout) => match(stdout, /All files/),
      },
      {
        label: 'the probes',
        args: [bundled('probes.ts', join(folder, '.git'))],
        input: JSON.stringify({ site, plan, current, baselineTests, tree, diff }),
        maxRatio: 0.3,
        verify(stdout) {
          const { observations, oldTestsFailing, unchecked } = JSON.parse(stdout);
          deepEqual(
            [observations.map(({ outcome }) => outcome), oldTestsFailing, unchecked],
            [['noticed', 'noticed'], [], []],
          );
        },
      },
    ];
  },
};

export const sandbox: Scenario = {
  title: 'The same probes, with the sandbox off and on',
  time: 'wall',
  async prepare(folder) {
    const [, inSandbox] = await probes.prepare(folder);
    // Without a sandbox, packages behind a link would be copied, and with one they would not.
    const [packages, shared] = [join(folder, 'node_modules'), realpathSync(join(folder, 'node_modules'))];
    rmSync(packages);
    cpSync(shared, packages, { recursive: true, verbatimSymlinks: true });
    const before = () => ({ env: { ...process.env, QUALITY_RATCHET_SANDBOX: 'off' } });
    return [
      { ...inSandbox, label: 'off', maxRatio: undefined, before },
      { ...inSandbox, label: 'on', maxRatio: 1.1 },
    ];
  },
};
