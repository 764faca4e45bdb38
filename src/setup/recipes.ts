// How a workflow installs a project and runs its tests, for each runner.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryPath, type Workspace } from '../pipeline/workspace.js';
import { detectRunner } from '../measuring/runners/detect.js';
import {
  installCommand,
  readPackage,
  type Package,
  type PackageManager,
} from '../measuring/runners/javascript/package.js';
import type { RunnerId } from '../measuring/runners/runner.js';

export const REPORTS = 'quality-reports';

export interface Recipe {
  /** An action that sets up the toolchain, where the project pins one. Else the runner's own serves. */
  toolchain?: { uses: string; with: Record<string, string> };
  install: string[];
  test: string[];
  /** Absent where the action is to go by the configuration, or to look. */
  reports?: { tests: string; coverage?: string };
  notices: string[];
}

type Recipes = Partial<Record<RunnerId, (workspace: Workspace, project: Package) => Recipe>>;

const EXECUTE: Record<PackageManager, string> = {
  npm: 'npx --no --',
  pnpm: 'pnpm exec',
  yarn: 'yarn',
  bun: 'bun run',
};

const JAVASCRIPT: Recipes = {
  vitest(workspace, project) {
    const provider = ['v8', 'istanbul'].find((name) =>
      project.dependencies.includes(`@vitest/coverage-${name}`),
    );
    const coverage = [
      `--coverage.enabled --coverage.provider=${provider ?? ''} --coverage.reportOnFailure`,
      `--coverage.reporter=lcovonly --coverage.reportsDirectory=${REPORTS}/coverage`,
    ];
    return {
      ...nodeSetup(workspace, project),
      test: continued([
        `${EXECUTE[project.manager]} vitest run --reporter=default --reporter=junit --outputFile.junit=${REPORTS}/junit.xml`,
        ...(provider ? coverage : []),
      ]),
      reports: { tests: `${REPORTS}/junit.xml`, coverage: provider && `${REPORTS}/coverage/lcov.info` },
      notices: provider
        ? []
        : [
            `The workflow measures no coverage. For that, run \`${installCommand(project, '@vitest/coverage-v8')}\`, delete the workflow and run init again.`,
          ],
    };
  },
  jest: (workspace, project) => ({
    ...nodeSetup(workspace, project),
    test: continued([
      `${EXECUTE[project.manager]} jest --ci --json --outputFile=${REPORTS}/jest.json --testLocationInResults`,
      `--coverage --coverageReporters=lcovonly --coverageDirectory=${REPORTS}`,
    ]),
    reports: { tests: `${REPORTS}/jest.json`, coverage: `${REPORTS}/lcov.info` },
    notices: [],
  }),
  node: (workspace, project) => ({
    ...nodeSetup(workspace, project),
    test: continued([
      'node --test --experimental-test-coverage --test-reporter=spec --test-reporter-destination=stdout',
      `--test-reporter=junit --test-reporter-destination=${REPORTS}/junit.xml`,
      `--test-reporter=lcov --test-reporter-destination=${REPORTS}/lcov.info`,
    ]),
    reports: { tests: `${REPORTS}/junit.xml`, coverage: `${REPORTS}/lcov.info` },
    notices: [],
  }),
};

export async function recipeFor(workspace: Workspace): Promise<Recipe> {
  const [runner, project] = await Promise.all([detectRunner(workspace.dir), readPackage(workspace.dir)]);
  const { run } = workspace.config;
  const found =
    runner?.id === 'pytest'
      ? pytest(workspace)
      : runner?.id === 'go'
        ? go()
        : project && (runner ? JAVASCRIPT[runner.id]?.(workspace, project) : null);
  const setup = found ?? (project ? nodeSetup(workspace, project) : { install: [] });
  // A workflow expands ${{ }} before the shell sees the command.
  if (run)
    return {
      ...setup,
      test: run.replaceAll('${{', "${{ '${{' }}").split(/\r?\n/),
      reports: undefined,
      notices: [],
    };
  return (
    found ?? {
      ...setup,
      test: ['echo "Replace this with the command that runs the tests and writes their reports."', 'exit 1'],
      notices: [
        'No known test runner was found. Put your test command in the workflow, and under "run" in the configuration.',
      ],
    }
  );
}

function continued(lines: string[]): string[] {
  return lines.map(
    (line, index) => `${index > 0 ? '  ' : ''}${line}${index < lines.length - 1 ? ' \\' : ''}`,
  );
}

/** The first of `names` in the project's folder or at the root, as the workflow spells it. */
function firstOf(workspace: Workspace, ...names: string[]): string | undefined {
  const path = [workspace.dir, workspace.root]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  return path && repositoryPath(workspace, path);
}

function nodeSetup(workspace: Workspace, { manager }: Package): Pick<Recipe, 'toolchain' | 'install'> {
  const versionFile = firstOf(workspace, '.nvmrc', '.node-version');
  const install: Record<PackageManager, string[]> = {
    npm: [firstOf(workspace, 'package-lock.json', 'npm-shrinkwrap.json') ? 'npm ci' : 'npm install'],
    pnpm: ['corepack enable', 'pnpm install --frozen-lockfile'],
    yarn: ['corepack enable', 'yarn install --frozen-lockfile'],
    bun: ['npm install --global bun', 'bun install --frozen-lockfile'],
  };
  return {
    toolchain: versionFile
      ? { uses: 'actions/setup-node@v6', with: { 'node-version-file': versionFile } }
      : undefined,
    install: install[manager],
  };
}

function pytest(workspace: Workspace): Recipe {
  const versionFile = firstOf(workspace, '.python-version');
  const { install, prefix } = pythonSetup(workspace);
  return {
    toolchain: versionFile
      ? { uses: 'actions/setup-python@v6', with: { 'python-version-file': versionFile } }
      : undefined,
    install,
    test: continued([
      `${prefix} pytest --continue-on-collection-errors --junitxml=${REPORTS}/junit.xml -o junit_family=xunit1`,
      `--cov --cov-report=json:${REPORTS}/coverage.json`,
    ]),
    reports: { tests: `${REPORTS}/junit.xml`, coverage: `${REPORTS}/coverage.json` },
    notices: [],
  };
}

function pythonSetup(workspace: Workspace): { install: string[]; prefix: string } {
  if (firstOf(workspace, 'uv.lock')) {
    return { install: ['pipx install uv', 'uv sync --all-extras'], prefix: 'uv run --with pytest-cov' };
  }
  if (firstOf(workspace, 'poetry.lock')) {
    return {
      install: ['pipx install poetry', 'poetry install', 'poetry run pip install pytest-cov'],
      prefix: 'poetry run',
    };
  }
  const has = (name: string): boolean => existsSync(join(workspace.dir, name));
  const pyproject = has('pyproject.toml') ? readFileSync(join(workspace.dir, 'pyproject.toml'), 'utf8') : '';
  const listedUnder = (table: string): string[] => {
    const body = pyproject.split(/^(?=\[)/m).find((section) => section.startsWith(`[${table}]`)) ?? '';
    return [...body.matchAll(/^(tests?|testing|dev)\s*=/gm)].map((match) => match[1] ?? '');
  };
  const extras = listedUnder('project.optional-dependencies').join(',');
  const wanted = [
    ...['requirements.txt', 'requirements-dev.txt', 'requirements-test.txt']
      .filter(has)
      .map((name) => `-r ${name}`),
    ...(has('setup.py') || /^\[(project|build-system)\]/m.test(pyproject)
      ? [extras ? `-e '.[${extras}]'` : '-e .']
      : []),
    ...listedUnder('dependency-groups').map((group) => `--group ${group}`),
  ];
  const needsNewPip = wanted.some((item) => item.startsWith('--group'));
  return {
    install: [
      ...(needsNewPip ? ['python -m pip install --upgrade pip'] : []),
      ['python -m pip install pytest pytest-cov', ...wanted].join(' '),
    ],
    prefix: 'python -m',
  };
}

/** The runner's Go fetches the toolchain that go.mod asks for. */
function go(): Recipe {
  return {
    install: [],
    test: [`go test -json -coverprofile=${REPORTS}/cover.out ./... | tee ${REPORTS}/go-test.json`],
    reports: { tests: `${REPORTS}/go-test.json`, coverage: `${REPORTS}/cover.out` },
    notices: [],
  };
}
