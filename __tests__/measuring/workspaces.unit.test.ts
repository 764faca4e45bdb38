import { describe, expect, it } from 'vitest';
import { affectedPackages } from '../../src/measuring/affected.js';
import { projectFolders } from '../../src/measuring/projects.js';
import { Project } from '../support/project.js';

/** In each, `app` depends on `mid`, and `mid` on `core`. `old` is no member. */
const npm = (root) => ({
  ...root,
  'p/core/package.json': { name: '@x/core' },
  'p/mid/package.json': { name: 'mid', peerDependencies: { '@x/core': '*' } },
  'p/app/package.json': { name: 'app', devDependencies: { mid: 'workspace:*' } },
  'p/solo/package.json': { name: 'solo' },
  'p/old/package.json': {},
  'p/notes/README.md': '',
  'p/app/node_modules/dependency/package.json': {},
});
const WORKSPACES = {
  npm: npm({ 'package.json': '\ufeff{"workspaces": ["./p/*/", "!p/old"]}\r\n' }),
  Yarn: npm({ 'package.json': { workspaces: { packages: ['p/{core,mid,app}', 'p/solo'] } } }),
  pnpm: npm({
    'package.json': {},
    'pnpm-workspace.yaml': "packages:\r\n  - 'p/**' # all\r\n  - '!**/old'\r\n",
  }),
  'pnpm, in UTF-16 with bare carriage returns': npm({
    'package.json': {},
    'pnpm-workspace.yaml': Buffer.from("\ufeffpackages:\r  - 'p/**' # all\r  - '!**/old'\r", 'utf16le'),
  }),
  uv: {
    'pyproject.toml': '\ufeff[tool.uv.workspace]\r\nmembers = ["p/*"]\r\nexclude = ["p/old"]\r\n',
    'p/core/pyproject.toml': '[project]\nname = "X_Core"',
    'p/mid/pyproject.toml': '[project]\nname = "mid"\ndependencies = ["x-core[fast]>=1"]',
    'p/app/pyproject.toml':
      '[project]\nname = "app"\n[dependency-groups]\ndev = ["mid", {include-group = "a"}]',
    'p/solo/pyproject.toml': '[project]\nname = "solo"',
    'p/old/pyproject.toml': '',
  },
  Cargo: {
    'Cargo.toml': '[workspace]\nmembers = ["p/*"]\nexclude = ["p/old"]',
    'p/core/Cargo.toml': '[package]\nname = "x-core"',
    'p/mid/Cargo.toml':
      '[package]\nname = "mid"\n[dependencies]\nbase = { package = "x-core", path = "../core" }',
    'p/app/Cargo.toml':
      '[package]\nname = "app"\n[target."cfg(unix)".dev-dependencies]\nmid.workspace = true',
    'p/solo/Cargo.toml': '[package]\nname = "solo"',
    'p/old/Cargo.toml': '',
  },
  Go: {
    'go.work':
      'go 1.21\r\n\r\nuse (\r\n\t./p/core // base\r\n\t"./p/mid"\r\n\t./p/app\r\n\t// ./p/old\r\n)\r\nuse ./p/solo\r\n',
    'p/core/go.mod': 'module x.test/core',
    'p/mid/go.mod': 'module x.test/mid\nrequire x.test/core v0.0.0',
    'p/app/go.mod': 'module x.test/app\nrequire (\n\tx.test/mid v0.0.0 // indirect\n)',
    'p/solo/go.mod': 'module x.test/solo',
    'p/old/go.mod': 'module x.test/old',
  },
};

describe.each(Object.entries(WORKSPACES))('a workspace of %s', (_name, files) => {
  it('has its members found, and those that a change reaches', async () => {
    const { root } = new Project(files);
    const site = { root, dir: root };
    const all = await projectFolders(root, ['auto']);
    expect(all).toEqual(['p/app', 'p/core', 'p/mid', 'p/solo']);

    expect(await affectedPackages(site, all, ['p/mid/a'])).toEqual(['p/app', 'p/mid']);
    expect(await affectedPackages(site, ['p/app', 'p/solo'], ['p/core/a'])).toEqual(['p/app']);
    expect(await affectedPackages(site, all, ['p/core.txt'])).toEqual(all);
  });
});

it('projects are folders, globs or auto, less those with a !', async () => {
  const { root } = new Project({
    ...WORKSPACES.npm,
    'services/[id]/a.py': '',
    'tools/x/a.go': '',
    'tools/a.txt': '',
  });
  expect(await projectFolders(root, ['auto', '!p/{app,mid}', './services/[id]/', 'tools/*'])).toEqual([
    'p/core',
    'p/solo',
    'services/[id]',
    'tools/x',
  ]);
});

it('a manifest that does not parse is named', async () => {
  await expect(projectFolders(new Project({ 'Cargo.toml': '[workspace' }).root, ['auto'])).rejects.toThrow(
    /Cargo\.toml cannot be read/,
  );
});

it('a folder that holds only what git ignores is no project', async () => {
  const project = Project.inGit({
    '.gitignore': 'node_modules\n',
    'p/app/a.js': '',
    'p/gone/node_modules/x': '',
  });
  expect(await projectFolders(project.root, ['p/*'])).toEqual(['p/app']);
});
