// What a measurement rests on besides the project's files: installed packages, toolchains and some variables.
import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import which from 'which';
import { foldersUpFrom, stampOfFile } from '../ecosystems/project-folders.js';
import { ECOSYSTEMS } from '../ecosystems/table.js';
import type { Plan } from '../engine/model/plan.js';
import type { Site } from './site.js';

/** Git ignores these, so no tree tells of them. */
const LOCAL_FILES = ['.env', '.env.local', '.env.test', '.env.test.local'];

/** Changes when the same files could give other results. It starts no process, and running tests does not change it. */
export function environmentStamp({ dir }: Site, plan?: Plan, env = process.env): string {
  const cwds = [dir, ...(plan?.steps ?? []).map(({ folder = '' }) => resolve(dir, folder))];
  const programStamp = (name: string): string | undefined => {
    const path = which.sync(name, { path: env.PATH, nothrow: true });
    return path ? stampOfFile(path) : undefined;
  };
  const parts = [
    env.TZ,
    [...new Set(cwds.flatMap(foldersUpFrom))].map((folder) =>
      LOCAL_FILES.map((name) => stampOfFile(join(folder, name))),
    ),
    ECOSYSTEMS.map(({ installed }) => [
      installed?.variables.map((name) => env[name]),
      installed?.programs.map(programStamp),
      installed?.packages?.(cwds, env),
    ]),
  ];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}
