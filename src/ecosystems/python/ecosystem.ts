import { delimiter, join } from 'node:path';
import { parse } from 'smol-toml';
import type { Ecosystem } from '../ecosystem.js';
import { inUsersCache } from '../project-folders.js';
import { membersIn, stringsIn, tableOf, type Manifest } from '../workspace.js';
import { djangoRunner } from './django.js';
import { withOldDoctests } from './doctests.js';
import { nonEditableInstall, ownEnvironments } from './environments.js';
import { pythonImports } from './imports.js';
import { pinnedInstalls, REQUIREMENTS_FILE } from './install.js';
import { installedPackages, scriptFolders } from './interpreters.js';
import { pytestRunner } from './pytest.js';
import { redirectImports } from './redirect-imports.js';
import { pythonLinters, pythonToolchain } from './toolchain.js';
import { unittestRunner } from './unittest.js';

export const python: Ecosystem = {
  id: 'python',
  manifests: ['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'tox.ini', 'manage.py'],
  source: /\.py$/,
  runners: [pytestRunner, djangoRunner, unittestRunner],

  workspace: { packageFile: 'pyproject.toml', readers: { 'pyproject.toml': pyproject } },
  toolFolders: scriptFolders,
  installed: {
    variables: ['PYTHONPATH', 'PYTEST_ADDOPTS', 'DJANGO_SETTINGS_MODULE'],
    programs: ['python', 'python3', 'pytest'],
    packages: installedPackages,
  },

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

  compileError: /\b(SyntaxError|IndentationError)\b/,
  missingName: [
    /\bname '(\w+)' is not defined|cannot access local variable '(\w+)/,
    /\b(?:ImportError|ModuleNotFoundError)\b|unexpected keyword argument|missing \d+ required|takes (?:from )?\d+ .*positional argument/,
    /(?<!'NoneType' object )(?:has no attribute|does not have the attribute) ['"`](\w+)/,
  ],
  runnerSettings: [
    { file: /^\.?pytest\.(ini|toml)$/ },
    {
      file: /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
      part: (text) =>
        text
          .match(/^\[.*pytest.*\](\n(?!\[).*)*/gm)
          ?.join()
          .trim() ?? '',
    },
  ],
  withOldTests: withOldDoctests,
  importsIn: pythonImports,
  startsProcess:
    /\b(subprocess\w*|multiprocessing|ProcessPool\w*|pexpect|pytester|testdir|script_runner|xprocess|greenlet|gevent|settrace|os\.(system|popen|fork|exec\w+|spawn\w+))\b|\bexec\(/,

  linters: pythonLinters,
  toolchain: pythonToolchain,
};

function pyproject(text: string): Manifest {
  const { project, tool, 'dependency-groups': groups } = parse(text);
  const { name, dependencies, 'optional-dependencies': extras } = tableOf(project);
  const uv = tableOf(tableOf(tool).uv);
  const lists = [
    dependencies,
    uv['dev-dependencies'],
    ...[extras, groups].flatMap((each) => Object.values(tableOf(each))),
  ];
  const nameIn = (requirement: string): string =>
    (/[\w.-]+/.exec(requirement)?.[0] ?? '').toLowerCase().replace(/[-_.]+/g, '-');
  return {
    members: membersIn(uv.workspace),
    name: stringsIn(name).map(nameIn)[0],
    needs: lists.flatMap(stringsIn).map(nameIn),
  };
}
