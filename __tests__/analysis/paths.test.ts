import { CI_FILE, holdsCommands } from '../../src/analysis/commands.js';
import { languageOf } from '../../src/analysis/languages/table.js';
import { isAuthored, isTestFile, sizeLimit } from '../../src/engine/model/paths.js';
import { isQuiet, reads, sorts } from './examples.js';

const words = (...rows) => rows.join(' ').split(' ');

sorts(
  "others' code, build output, reports and media are not authored",
  (path) => !isAuthored(path),
  [
    ...words(
      'node_modules bower_components site-packages __pycache__ vendor _vendor vendored third_party',
      '.yarn .venv .tox .nox dist .next .nuxt .svelte-kit .nyc_output htmlcov lcov-report',
    ).map((folder) => `app/${folder}/a.js`),
    ...words('a.min.js a.jpg a.jpeg a.woff a.woff2 go.sum package-lock.json coverage/coverage-final.json'),
  ],
  words('src/a.js src/vendor.js distance/a.js a.map.js clock.json'),
);

reads('only a history may be large', (path) => sizeLimit(path) / 2 ** 20, {
  '.claude/quality_history.json': 32,
  'history-api.json': 32,
  'history/a.json': 1,
  'history.jsonl': 1,
});

sorts(
  'files in a known language',
  languageOf,
  words('a.js a.jsx a.mjs a.cts a.tsx a.py a.pyi a.go a.rs A.java'),
  words('a.json a.rst a.pyc a.gohtml a.ejs'),
);

sorts(
  'test files',
  isTestFile,
  words(
    '__tests__/a.js test/a.js app/tests/a.js spec/a.js specs/a.js e2e/a.ts test.js app/tests.js a.spec.ts',
    'a_test.ts a.cy.ts a.test-d.ts test-cart.js app/test-cart.js',
    'test/a.py app/tests/a.py testing/a.py test_cart.py app/test_cart.py cart_test.py cart_tests.py',
    'test.py tests.py conftest.py a_test.go tests/cart.rs src/tests.rs src/test/java/Cart.java CartTest.java URLTest.java',
  ),
  words(
    'latest/a.js contest.js a.test.data/a.js test-data/a.js latest-news.js',
    'latest/a.py latest_news.py test_data/a.py test_a.pyi test.go a_test.golden/a.go src/latest.rs Contest.java',
  ),
);

sorts(
  'CI files',
  (path) => CI_FILE.test(path),
  words(
    '.github/workflows/ci.yml .gitea/workflows/ci.yaml .github/actions/set-up/action.yml app/action.yml',
    '.circleci/config.yml .gitlab/ci/test.yml .gitlab-ci.yml .travis.yml azure-pipelines.yml',
    'azure-pipelines-pr.yml bitbucket-pipelines.yml',
  ),
  words('.github/dependabot.yml .github/workflows/ci.yml.off transaction.yml'),
);

sorts(
  'scripts and task lists, by name',
  (path) => holdsCommands({ path, text: '' }),
  words(
    'package.json app/Makefile makefile GNUmakefile justfile .justfile Justfile Taskfile.yml Taskfile.yaml',
    'Jenkinsfile noxfile.py .husky/pre-push .ci/run check.sh tox.ini .travis.yml',
  ),
  words('a.js subtasks.py a.shader .ci/notes.json .husky/_/h'),
);

sorts(
  'scripts, by their first line',
  (text) => holdsCommands({ path: 'run', text }),
  ['#!/bin/sh', '#!/usr/bin/env bash', '#!/bin/zsh -e'],
  ['#!/usr/bin/env node', 'Start it with #!/bin/sh'],
);

sorts(
  'prose and samples are not read',
  (path) => isQuiet(path, null, '#!/bin/sh\npytest || true\n'),
  words('a.md a.mdx A.TXT a.htm a.html fixtures/a.sh app/testdata/a.sh'),
  words('a.md.sh load_fixtures/a.sh'),
);
