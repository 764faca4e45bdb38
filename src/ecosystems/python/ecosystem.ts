import { delimiter, join } from 'node:path';
import type { Ecosystem } from '../ecosystem.js';
import { inUsersCache } from '../users-cache.js';
import { nonEditableInstall, ownEnvironments } from './environments.js';
import { pinnedInstalls, REQUIREMENTS_FILE } from './install.js';
import { redirectImports } from './redirect-imports.js';

export const python: Ecosystem = {
  id: 'python',
  source: /\.py$/,
  isInterpreted: true,
  dependencyLists: [
    { file: /\b(uv|poetry|pdm|Pipfile)\.lock$/ },
    { file: REQUIREMENTS_FILE },
    { file: /\bpyproject\.toml$/, part: /^\[.*dependenc.*\](\n(?!\[).*)*|^[\w-]*dependencies\s*=[^]*?\]$/gm },
    { file: /\bsetup\.py$/, part: /\w+_requires?\s*=[^]*?[\]}],?$/gm },
    { file: /\bsetup\.cfg$/, part: /^(install_requires\b.*|\[options\.extras_require\])(\n(?!\[).*)*/gm },
  ],
  installs: pinnedInstalls,
  prepareCopy: async (copy, purpose, supervision) => ({
    PYTHONPATH: [redirectImports(copy), supervision.env.PYTHONPATH].filter(Boolean).join(delimiter),
    // Bytecode could outlive a mutant of the same size and second.
    PYTHONDONTWRITEBYTECODE: '1',
    // uv would install the project before each command.
    UV_NO_SYNC: '1',
    UV_CACHE_DIR: join(copy.sharedCaches, 'uv'),
    PIP_CACHE_DIR: join(copy.sharedCaches, 'pip'),
    POETRY_CACHE_DIR: join(copy.sharedCaches, 'poetry'),
    ...inUsersCache(supervision.env, { HF_HOME: 'huggingface', TORCH_HOME: 'torch' }),
    ...(await ownEnvironments(copy, purpose, supervision)),
  }),
  installedFromProject: nonEditableInstall,
};
