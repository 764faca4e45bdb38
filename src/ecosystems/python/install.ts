// Installs what a revision's lock file, or its pinned requirements, ask for.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathBetween } from '../../base/paths.js';
import { readText } from '../../base/read-text.js';
import { quote } from '../../processes/quote.js';
import type { CopyPlaces, Install } from '../ecosystem.js';
import { foldersUpFrom } from '../project-folders.js';

export const REQUIREMENTS_FILE = /requirements[^/\\]*([/\\][^/\\]+)?\.txt$/;

const BY_LOCKFILE = {
  'uv.lock': 'uv sync --frozen --inexact --all-extras --all-packages',
  'poetry.lock': 'poetry install --all-extras',
  'pdm.lock': 'pdm sync',
  'Pipfile.lock': 'pipenv sync --dev',
};

export function pinnedInstalls(differing: string[], { dir }: CopyPlaces): Install[] {
  for (const cwd of foldersUpFrom(dir)) {
    const [, program] = Object.entries(BY_LOCKFILE).find(([file]) => existsSync(join(cwd, file))) ?? [];
    if (program) return [{ program, cwd }];
  }
  // Today's version may satisfy an older range too, so only exact versions say what the revision really had.
  const files = differing.filter(
    (file) => REQUIREMENTS_FILE.test(file) && existsSync(file) && isPinned(file),
  );
  if (files.length < differing.length) return [];
  const flags = files.map((file) => `-r ${quote(pathBetween(dir, file))}`);
  return [{ program: `python -m pip install ${flags.join(' ')}`, cwd: dir }];
}

function isPinned(file: string): boolean {
  return (readText(file) ?? '').split(/\r?\n/).every((line) => /^\s*($|[#.-])|==|\.whl\b|@/.test(line));
}
