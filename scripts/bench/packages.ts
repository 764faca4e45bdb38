// Packages that a scenario needs and this project does not, installed once into the user's cache.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

function installOnce(name: string, install: (folder: string) => void): string {
  const folder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'quality-ratchet', name);
  if (!existsSync(join(folder, '.complete'))) {
    mkdirSync(folder, { recursive: true });
    install(folder);
    writeFileSync(join(folder, '.complete'), '');
  }
  return folder;
}

/** Gives the node_modules folder. */
export function nodePackages(name: string, packages: string[]): string {
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund'];
  const install = (folder: string) =>
    execFileSync('npm', ['install', '--prefix', folder, ...flags, ...packages]);
  return join(installOnce(name, install), 'node_modules');
}

/** Gives the folder of an interpreter that has them. */
export function pythonPackages(name: string, packages: string[]): string {
  const flags = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  const install = (folder: string) =>
    execFileSync('micromamba', ['create', '--prefix', join(folder, 'env'), ...flags, ...packages]);
  return join(installOnce(name, install), 'env/bin');
}
