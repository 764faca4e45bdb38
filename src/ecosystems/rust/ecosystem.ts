import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'smol-toml';
import { readText } from '../../base/read-text.js';
import type { CopyPlaces, Ecosystem } from '../ecosystem.js';
import { configuredLinters, isProgramIn, type Linter } from '../linters.js';
import { foldersUpFrom } from '../project-folders.js';
import { membersIn, stringsIn, tableOf, type Manifest } from '../workspace.js';
import { cargoTest } from './cargo.js';

const CLIPPY: Linter = {
  name: 'clippy',
  command: 'cargo clippy --workspace --all-targets --message-format=json',
  files: /^\.?clippy\.toml$/,
  section: /^\[(workspace\.)?lints\.clippy\]/m,
};

export const rust: Ecosystem = {
  id: 'rust',
  manifests: ['Cargo.toml'],
  source: /\.rs$/,
  runners: [cargoTest],

  workspace: { packageFile: 'Cargo.toml', readers: { 'Cargo.toml': cargoToml } },
  installed: { variables: ['RUSTFLAGS'], programs: ['cargo-nextest', 'cargo-llvm-cov'] },

  dependencyLists: [{ file: /\bCargo\.lock$/ }],
  installs: (differing, { sharedCaches }) =>
    differing.map((file) => ({
      program: 'cargo fetch',
      cwd: dirname(file),
      lastingEnv: { CARGO_HOME: writableCargoHome(join(sharedCaches, 'cargo')) },
    })),
  // Whatever the user's settings name, the copy builds into a folder of its own.
  prepareCopy: (copy) => ({ CARGO_TARGET_DIR: targetFolder(copy) }),
  // Building all of it again takes minutes.
  keptBetweenRuns: (copy) =>
    [targetFolder(copy)].filter((folder) => existsSync(join(folder, 'CACHEDIR.TAG'))),

  compileError: /\bcould not compile\b/,

  linters: (dir) =>
    configuredLinters(dir, [CLIPPY].filter(isProgramIn()), readText(join(dir, 'Cargo.toml')) ?? ''),
};

function targetFolder({ dir }: CopyPlaces): string {
  return join(
    foldersUpFrom(dir).findLast((folder) => existsSync(join(folder, 'Cargo.toml'))) ?? dir,
    'target',
  );
}

/** The user's Cargo home is read-only in the sandbox. This one has its settings, which may name a registry. */
function writableCargoHome(home: string): string {
  const settings = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'config.toml');
  mkdirSync(home, { recursive: true });
  if (existsSync(settings)) copyFileSync(settings, join(home, 'config.toml'));
  return home;
}

function cargoToml(text: string): Manifest {
  const manifest = parse(text);
  const needs = [manifest, ...Object.values(tableOf(manifest.target))]
    .flatMap((section) => Object.entries(tableOf(section)))
    .flatMap(([key, list]) => (key.endsWith('dependencies') ? Object.entries(tableOf(list)) : []));
  const members = membersIn(manifest.workspace);
  // The root's package is a member without being listed, as is what it depends on by path.
  const paths = needs.flatMap(([, need]) => stringsIn(tableOf(need).path));
  return {
    members: manifest.workspace && manifest.package ? ['.', ...paths, ...members] : members,
    name: stringsIn(tableOf(manifest.package).name)[0],
    needs: needs.map(([key, need]) => stringsIn(tableOf(need).package)[0] ?? key),
  };
}
