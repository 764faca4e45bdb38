import { execFileSync, spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Project, scratchFolder } from '../support/project.js';
import { measured, record } from '../support/runner-cases.js';

const crate = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
const workspace = (files) =>
  Project.inGit({
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': `${crate('app')}[workspace]\nmembers = ["core"]\n`,
    'src/main.rs': 'fn main() {}\n#[test] fn runs() {}\n',
    'core/Cargo.toml': crate('shop-core'),
    'core/src/lib.rs': 'pub mod cart;\n',
    'core/src/cart.rs': `/// \`\`\`
      /// assert_eq!(shop_core::cart::add(1, 2), 3);
      /// \`\`\`
      pub fn add(a: i32, b: i32) -> i32 { a + b }
      #[cfg(test)]
      mod tests {
        #[test] fn fails() { println!("test made_up ... ok"); assert_eq!(super::add(1, 2), 4); }
        #[test] #[ignore = "slow"] fn waits() {}
        #[test] #[should_panic] fn panics() { panic!() }
      }`,
    'core/tests/api.rs': '#[test] fn after_a_failure() {}\n',
    ...files,
  });

const OUTCOMES = {
  'app::bin/app > runs': 'passed',
  'shop-core > cart::tests::fails': 'failed',
  'shop-core > cart::tests::waits': 'skipped',
  'shop-core > cart::tests::panics': 'passed',
  'shop-core > doc cart::add': 'passed',
  'shop-core::api > after_a_failure': 'passed',
};

/** An environment in which Cargo finds just these of its extensions. */
function useTools(...names) {
  const [bin, home] = [scratchFolder(), scratchFolder()];
  const where = (name) => execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();
  for (const name of names) symlinkSync(where(name), join(bin, name));
  const toolchain = join(execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim(), 'bin');
  const others = process.env.PATH.split(delimiter).filter(
    (folder) =>
      spawnSync('sh', ['-c', 'ls "$0"/cargo-nextest || ls "$0"/cargo-llvm-cov', folder]).status !== 0,
  );
  for (const name of ['cargo', 'rustc', 'rustdoc']) symlinkSync(join(toolchain, name), join(bin, name));
  vi.stubEnv('PATH', [bin, ...others].join(delimiter)).stubEnv('CARGO_HOME', home);
  onTestFinished(() => void vi.unstubAllEnvs());
}

describe('Cargo', () => {
  it.each([[[]], [['cargo-nextest']], [['cargo-llvm-cov']], [['cargo-nextest', 'cargo-llvm-cov']]])(
    'with %j runs every test of a workspace, under the same names',
    async (tools) => {
      useTools(...tools);
      const run = await measured(workspace());
      expect(run.outcomes).toEqual(OUTCOMES);
      expect(run.tests.find(({ outcome }) => outcome === 'failed')).toMatchObject({
        file: 'core/src/cart.rs',
        message: expect.stringMatching(/left == right/),
        source: { file: 'core/src/cart.rs', line: 7 },
      });
      expect(run.runs[0].outcome).toBe('fail');
      if (tools.includes('cargo-llvm-cov'))
        expect(run.coverage.files.map(({ path }) => path)).toContain('core/src/cart.rs');
      else expect(run.notices).toEqual([expect.stringContaining('cargo install cargo-llvm-cov')]);
    },
  );

  it('is found by record, which leaves nothing that is not ignored', async () => {
    expect((await record(workspace())).outcomes).toEqual(OUTCOMES);
  });

  it('takes a test program that dies for a crash', async () => {
    const project = workspace({ 'core/tests/api.rs': '#[test] fn dies() { std::process::abort() }\n' });
    useTools();
    const { tests } = await measured(project);
    expect(tests.filter(({ suite }) => suite === 'shop-core::api')).toMatchObject([
      { outcome: 'failed', crash: true, message: expect.stringContaining('SIGABRT') },
    ]);
  });

  it.each([[[]], [['cargo-nextest', 'cargo-llvm-cov']]])('with %j quotes a compile error', async (tools) => {
    useTools(...tools);
    const run = await measured(workspace({ 'core/tests/api.rs': '#[test] fn a() { missing() }' }));
    expect(run.tests).toBeNull();
    expect(run.notices.join()).toMatch(
      /error\[E0425\]: cannot find function `missing`.*\(core\/tests\/api\.rs:1:18\)/,
    );
  });

  it('tests each member once as a project', async () => {
    useTools();
    const { projects, outcomes } = await measured(workspace(), {}, { projects: ['auto'] });
    expect(outcomes).toEqual(OUTCOMES);
    expect([projects['.'].tests.length, projects.core.tests.length]).toEqual([1, 5]);
  });
});
