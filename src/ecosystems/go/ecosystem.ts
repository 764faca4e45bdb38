import { dirname, join } from 'node:path';
import type { Ecosystem } from '../ecosystem.js';
import { withoutTestCache } from './go-test.js';

export const go: Ecosystem = {
  id: 'go',
  source: /\.go$/,
  isInterpreted: false,
  dependencyLists: [{ file: /\bgo\.sum$/ }],
  // The user's module cache is read-only in the sandbox, so the modules go to another.
  installs: (differing, { sharedCaches }) =>
    differing.map((file) => ({
      program: 'go mod download',
      cwd: dirname(file),
      lastingEnv: { GOMODCACHE: join(sharedCaches, 'go-modules') },
    })),
  commandEnv: withoutTestCache,
  prepareCopy: ({ caches, sharedCaches }) => ({
    GOCACHE: join(sharedCaches, 'go-build'),
    GOLANGCI_LINT_CACHE: join(caches, 'golangci-lint'),
    STATICCHECK_CACHE: join(caches, 'staticcheck'),
  }),
};
