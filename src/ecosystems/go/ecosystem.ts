import { existsSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { parentsOf } from '../../engine/tests/names.js';
import { quote } from '../../processes/quote.js';
import type { Ecosystem } from '../ecosystem.js';
import { configuredLinters, isProgramIn, type Linter } from '../linters.js';
import { firstOf } from '../project-folders.js';
import { membersOf, type WorkspaceKind } from '../workspace.js';
import { goTest, withoutTestCache } from './go-test.js';
import { takeOutRejected } from './old-tests.js';

const SETUP_GO = 'actions/setup-go@44694675825211faa026b3c33043df3e48a5fa00 # v6.0.0';

const VET: Linter = { name: 'vet', command: 'go vet ./...', files: /^go\.mod$/ };

const WORKSPACE: WorkspaceKind = {
  packageFile: 'go.mod',
  readers: {
    'go.mod': (text) => ({ name: directive(text, 'module')[0], needs: directive(text, 'require') }),
    'go.work': (text) => ({ members: directive(text, 'use') }),
  },
};

export const go: Ecosystem = {
  id: 'go',
  manifests: ['go.mod'],
  source: /\.go$/,
  runners: [goTest],

  workspace: WORKSPACE,
  async packageSuites(dir) {
    const modules = existsSync(join(dir, 'go.work')) ? await membersOf(dir, WORKSPACE) : [];
    const suites = modules.map(
      (folder) => ({ kind: 'runner', runner: goTest.id, name: 'test', folder }) as const,
    );
    return suites.length > 0 ? { suites } : null;
  },
  commandEnv: withoutTestCache,
  installed: { variables: ['GOFLAGS'], programs: ['go'] },

  dependencyLists: [{ file: /\bgo\.sum$/ }],
  // The user's module cache is read-only in the sandbox, so the modules go to another.
  installs: (differing, { sharedCaches }) =>
    differing.map((file) => ({
      program: 'go mod download',
      cwd: dirname(file),
      lastingEnv: { GOMODCACHE: join(sharedCaches, 'go-modules') },
    })),
  prepareCopy: ({ caches, sharedCaches }) => ({
    GOCACHE: join(sharedCaches, 'go-build'),
    GOLANGCI_LINT_CACHE: join(caches, 'golangci-lint'),
    STATICCHECK_CACHE: join(caches, 'staticcheck'),
  }),

  compileError: /\[(build|setup) failed\]/,
  unitOf: (path) => posix.dirname(path),
  parentsOf: ({ name, file = '.go' }) => (file.endsWith('.go') ? parentsOf(name) : []),
  takeOutRejected,

  linters: (dir) => configuredLinters(dir, [VET].filter(isProgramIn())),
  // The tests run with the module proxy off, so the modules are fetched first.
  toolchain(place, folders) {
    const modules = folders.filter((folder) => existsSync(join(place.dir, folder, 'go.mod')));
    const versionFile = firstOf(place, 'go.work', ...modules.map((folder) => posix.join(folder, 'go.mod')));
    if (modules.length === 0 || !versionFile) return undefined;
    return {
      action: { uses: SETUP_GO, with: { 'go-version-file': versionFile } },
      install: modules.map((folder) =>
        folder === '.' ? 'go mod download' : `go -C ${quote(folder)} mod download`,
      ),
    };
  },
};

/** The first word of each of a directive's lines, whether it stands alone or in brackets. */
function directive(text: string, verb: string): string[] {
  const found = text
    .replace(/\/\/.*/g, '')
    .matchAll(new RegExp(`^\\s*${verb}\\b\\s*(?:\\(([^)]*)\\)|(.*))`, 'gm'));
  return [...found]
    .flatMap(([, block, line = '']) => (block ?? line).match(/(?<=^\s*)("[^"]*"|\S+)/gm) ?? [])
    .map((word) => word.replaceAll('"', ''));
}
