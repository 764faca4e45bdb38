// The linters and type checkers that a project already has, as checks whose output can be ratcheted.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { readPackage, scriptLaunch } from '../ecosystems/javascript/package.js';
import { toolFolders } from '../ecosystems/project-folders.js';

interface Linter {
  name: string;
  command: string;
  /** Its own settings files. */
  files: RegExp;
  /** Its section in a settings file that many tools share. */
  section?: RegExp;
  /** The package that it comes from. Without one, the program must be installed already. */
  dependency?: string;
}

const SHARED_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'Cargo.toml'];

// Not the project's own `lint` script, which may fix files or print in a format of its own.
const LINTERS: Linter[] = [
  {
    name: 'eslint',
    command: 'eslint . --format json',
    files: /^(eslint\.config\.|\.eslintrc)/,
    dependency: 'eslint',
  },
  {
    name: 'typecheck',
    command: 'tsc --noEmit --pretty false',
    files: /^tsconfig\.json$/,
    dependency: 'typescript',
  },
  {
    name: 'ruff',
    command: 'ruff check --no-fix --output-format json',
    files: /^\.?ruff\.toml$/,
    section: /^\[tool\.ruff\b/m,
  },
  {
    name: 'flake8',
    command: 'flake8 --extend-exclude .venv,venv',
    files: /^\.flake8$/,
    section: /^\[flake8\]/m,
  },
  { name: 'mypy', command: 'mypy .', files: /^\.?mypy\.ini$/, section: /^\[(tool\.)?mypy\]/m },
  {
    name: 'pyright',
    command: 'pyright --outputjson',
    files: /^pyrightconfig\.json$/,
    section: /^\[tool\.pyright\]/m,
  },
  { name: 'vet', command: 'go vet ./...', files: /^go\.mod$/ },
  {
    name: 'clippy',
    command: 'cargo clippy --workspace --all-targets --message-format=json',
    files: /^\.?clippy\.toml$/,
    section: /^\[(workspace\.)?lints\.clippy\]/m,
  },
];

/** Name -> command. */
export async function lintersOf(dir: string): Promise<Record<string, string>> {
  const [names, project] = await Promise.all([readdir(dir), readPackage(dir)]);
  const settings = [...SHARED_FILES, 'mypy.ini', '.mypy.ini'].filter((name) => names.includes(name));
  const texts = (await Promise.all(settings.map((name) => readFile(join(dir, name), 'utf8')))).join('\n');
  const found = LINTERS.filter(
    ({ command, files, section, dependency }) =>
      (names.some((name) => files.test(name)) || section?.test(texts)) &&
      (dependency ? project?.dependencies.includes(dependency) : isInstalled(command, dir)),
  );
  const checks = Object.fromEntries(found.map(({ name, command }) => [name, command]));
  if (project?.scripts.typecheck) checks.typecheck = scriptLaunch(project, 'typecheck').command;
  // Naming a folder would override the settings' own choice of files.
  if (checks.mypy && /^\[(tool\.)?mypy\](?:(?!^\[)[^])*^(files|packages|modules)\s*=/m.test(texts))
    checks.mypy = 'mypy';
  return checks;
}

function isInstalled(command: string, dir: string): boolean {
  const [program = ''] = command.split(' ');
  const folders = [...toolFolders(dir, process.env), ...(process.env.PATH ?? '').split(delimiter)];
  return folders.some((folder) => [program, `${program}.exe`].some((name) => existsSync(join(folder, name))));
}
