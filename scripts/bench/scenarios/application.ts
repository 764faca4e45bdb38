// `verify` on an application: every test file loads all of it, and reaches a function only through a page or a route.
import { deepEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, type Scenario } from '../measure.js';
import { nodePackages, pythonPackages } from '../packages.js';

const PARTS = Array.from({ length: 20 }, (_, part) => part);
const CHANGED = [1, 4, 7, 10, 13, 16];
const CHANGED_NEXT = 19;

interface Application {
  name: string;
  /** Installs its packages, and gives the command that runs its tests. */
  install(folder: string): string;
  files: Record<string, string>;
  /** The path and text of a part's function, which gives `amount` plus `part` whatever `padding` is. */
  rule(part: number, padding: number): [string, string];
}

function scenarioOf({ name, install, files, rule }: Application): Scenario {
  return {
    title: `Six changed functions in ${name} with ${PARTS.length} test files`,
    rounds: 3,
    prepare(folder) {
      const run = (program: string, ...args: string[]) =>
        execFileSync(program, args, { cwd: folder, stdio: 'pipe' });
      const write = ([path, text]: [string, string]) => {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      };
      const suite = install(folder);
      [...Object.entries(files), ...PARTS.map((part) => rule(part, 0))].forEach(write);
      run('git', 'init', '--quiet', '--initial-branch=main');
      run('git', 'add', '--all');
      run(
        'git',
        '-c',
        'user.name=Bench',
        '-c',
        'user.email=bench@example.invalid',
        'commit',
        '--message',
        'Start',
      );
      run(process.execPath, CLI, 'verify');

      let padding = 0;
      const remembered = join(folder, '.git/quality-ratchet/measured');
      const verifying = {
        args: [CLI, 'verify', '--json', '--budget', '600'],
        verify: (stdout: string) => deepEqual(JSON.parse(stdout).findings, []),
      };
      return [
        { label: 'the suite', args: ['-e', `child_process.execSync(${JSON.stringify(suite)})`] },
        {
          ...verifying,
          label: 'verify, base remembered',
          maxRatio: 2.5,
          before() {
            padding++;
            for (const file of readdirSync(remembered))
              if (file.startsWith('evidence')) rmSync(join(remembered, file));
            [rule(CHANGED_NEXT, 0), ...CHANGED.map((part) => rule(part, padding))].forEach(write);
          },
        },
        {
          ...verifying,
          label: 'again, after one more',
          maxRatio: 1.6,
          before: () => write(rule(CHANGED_NEXT, padding)),
        },
      ];
    },
  };
}

const each = (file: (part: number) => [string, string]) => Object.fromEntries(PARTS.map(file));
const lines = (line: (part: number) => string) => PARTS.map(line).join('\n');

export const reactApplication = scenarioOf({
  name: 'a React application, on Vitest and jsdom,',
  install(folder) {
    const packages = ['vitest@~4.1', '@vitest/coverage-v8@~4.1', 'jsdom@26', 'react@19', 'react-dom@19'];
    const installed = nodePackages('react-app-1', [
      ...packages,
      '@testing-library/react@16',
      '@testing-library/dom@10',
    ]);
    symlinkSync(installed, join(folder, 'node_modules'), 'junction');
    return 'npm test';
  },
  files: {
    '.gitignore': 'node_modules\n',
    'package.json': JSON.stringify({ type: 'module', scripts: { test: 'vitest run --environment jsdom' } }),
    'src/App.jsx': `${lines((part) => `import { Page${part} } from './pages/Page${part}.jsx';`)}
const PAGES = [${lines((part) => `Page${part},`)}];
export function App({ page, amount }) {
  const Page = PAGES[page];
  return <Page amount={amount} />;
}
`,
    ...each((part) => [
      `src/pages/Page${part}.jsx`,
      `import { total${part} } from '../rules/total${part}.js';
export function Page${part}({ amount }) {
  return <p role="status">{total${part}(amount)}</p>;
}
`,
    ]),
    ...each((part) => [
      `tests/story${(part * 7) % PARTS.length}.test.jsx`,
      `import { render } from '@testing-library/react';
import { expect, it } from 'vitest';
import { App } from '../src/App.jsx';

it('shows the sum', () => {
  expect(render(<App page={${part}} amount={100} />).getByRole('status').textContent).toBe('${100 + part}');
});
`,
    ]),
  },
  rule: (part, padding) => [
    `src/rules/total${part}.js`,
    `export function total${part}(amount) {\n  return amount + ${part + padding} - ${padding};\n}\n`,
  ],
});

export const flaskApplication = scenarioOf({
  name: 'a Flask application, on pytest,',
  install() {
    const programs = pythonPackages('flask-app-1', [
      'python=3.12',
      'pytest',
      'pytest-cov',
      'flask',
      'sqlalchemy',
    ]);
    process.env.PATH = `${programs}:${process.env.PATH}`;
    return 'python -m pytest';
  },
  files: {
    '.gitignore': '__pycache__\n.pytest_cache\n',
    'pytest.ini': '[pytest]\npythonpath = .\n',
    'shop/__init__.py': `import importlib, flask, sqlalchemy, sqlalchemy.orm

def create_app():
    app, tables = flask.Flask(__name__), sqlalchemy.MetaData()
    for part in range(${PARTS.length}):
        sqlalchemy.Table(f"t{part}", tables, sqlalchemy.Column("id", sqlalchemy.Integer, primary_key=True))
        total = importlib.import_module(f"shop.total{part}").total
        app.add_url_rule(f"/{part}/<int:amount>", str(part), lambda amount, total=total: {"sum": total(amount)})
    tables.create_all(sqlalchemy.create_engine("sqlite://"))
    return app
`,
    'tests/conftest.py': `import pytest, shop

@pytest.fixture
def client():
    return shop.create_app().test_client()
`,
    ...each((part) => [
      `tests/test_story${(part * 7) % PARTS.length}.py`,
      `import pytest

@pytest.mark.parametrize("amount", range(1, 11))
def test_sum(client, amount):
    assert client.get(f"/${part}/{amount}").json["sum"] == amount + ${part}
`,
    ]),
  },
  rule: (part, padding) => [
    `shop/total${part}.py`,
    `def total(amount):\n    return amount + ${part + padding} - ${padding}\n`,
  ],
});
