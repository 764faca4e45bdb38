import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Ecosystem } from '../ecosystem.js';
import { foldersUpFrom } from '../project-folders.js';

export const rust: Ecosystem = {
  id: 'rust',
  source: /\.rs$/,
  isInterpreted: false,
  dependencyLists: [{ file: /\bCargo\.lock$/ }],
  installs: (differing, { sharedCaches }) =>
    differing.map((file) => ({
      program: 'cargo fetch',
      cwd: dirname(file),
      lastingEnv: { CARGO_HOME: writableCargoHome(join(sharedCaches, 'cargo')) },
    })),
  // Whatever the user's settings name, the copy builds into a folder of its own.
  prepareCopy: ({ dir }) => {
    const workspace = foldersUpFrom(dir).findLast((folder) => existsSync(join(folder, 'Cargo.toml')));
    return { CARGO_TARGET_DIR: join(workspace ?? dir, 'target') };
  },
};

/** The user's Cargo home is read-only in the sandbox. This one has its settings, which may name a registry. */
function writableCargoHome(home: string): string {
  const settings = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'config.toml');
  mkdirSync(home, { recursive: true });
  if (existsSync(settings)) copyFileSync(settings, join(home, 'config.toml'));
  return home;
}
