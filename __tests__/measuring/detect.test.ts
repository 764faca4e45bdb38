import { describe, expect, it } from 'vitest';
import { detectRunner } from '../../src/ecosystems/detect.js';
import { readPackage } from '../../src/ecosystems/javascript/package.js';
import { Project } from '../support/project.js';

describe('detectRunner', () => {
  it.each([
    ['jest', { 'package.json': { scripts: { test: 'jest' }, devDependencies: { vitest: '4' } } }],
    ['vitest', { 'package.json': { scripts: { test: 'turbo test' }, devDependencies: { vitest: '4' } } }],
    ['vitest', { 'package.json': '\ufeff{\r\n"scripts": {"test": "vitest"}}\r\n' }],
    ['node', { 'package.json': {}, 'a.test.js': "require('node:test')" }],
    ['go', { 'go.mod': 'module a', 'tools/test_tool.py': '' }],
    ['pytest', { 'package.json': { scripts: { build: 'vite build' } }, 'tests/test_a.py': '' }],
    ['pytest', { 'pyproject.toml': '[tool.pytest.ini_options]' }],
    ['mocha', { 'package.json': { scripts: { test: 'nyc --reporter text mocha' } } }],
    [undefined, { 'package.json': { scripts: { test: 'ava' } }, 'node_modules/a/test_a.py': '' }],
  ])('finds %s in %j', async (id, files) => {
    const { root } = new Project(files);
    expect((await (await detectRunner(root))?.open(root))?.tool).toBe(id);
  });

  it('names a package.json that does not parse', async () => {
    await expect(detectRunner(new Project({ 'package.json': '{' }).root)).rejects.toThrow(
      /package\.json cannot be read/,
    );
  });
});

describe('the package manager', () => {
  it.each([
    ['npm', {}],
    ['pnpm', { 'pnpm-lock.yaml': '' }],
    ['yarn', { 'yarn.lock': '' }],
    ['bun', { 'bun.lock': '' }],
    ['pnpm', { 'yarn.lock': '', 'app/package.json': { packageManager: 'pnpm@10.0.0' } }],
  ])('is %s in a workspace with %j', async (manager, files) => {
    const project = new Project({ 'app/package.json': {}, ...files });
    expect((await readPackage(project.path('app'))).manager).toBe(manager);
  });
});
