import { expect, it } from 'vitest';
import { Project } from '../support/project.js';
import { measured, record } from '../support/runner-cases.js';

it('go test runs every package, past one that does not build, and shows plain output', async () => {
  const run = await record(
    Project.inGit({
      'go.mod': 'module example.test/shop\n\ngo 1.21\n',
      'cart/cart.go': 'package cart\n\nfunc Double(n int) int {\n\treturn n * 2\n}\n',
      'cart/cart_test.go': `package cart
        import "testing"
        func TestPasses(t *testing.T) { t.Log("quiet"); Double(1) }
        func TestFails(t *testing.T) { t.Error("loud") }`,
      'broken/broken_test.go': 'package broken\n\nvar _ = missing\n',
    }),
  );
  expect(run.counts).toEqual({ passed: 1, failed: 2, skipped: 0 });
  expect(run.covered).toEqual(['cart/cart.go']);
  expect(run.progress).toMatch(/undefined: missing[^]*loud/);
  expect(run.progress).not.toMatch(/quiet|"Action"/);
});

it('go test runs the tests of some files, or of the packages that changed, and can stop at a failure', async () => {
  const tests = (name, ...titles) =>
    `package ${name}\nimport "testing"\n${titles.map((title) => `func Test${title}(t *testing.T) { t.Fail() }\n`).join('')}`;
  const project = new Project({
    'go.mod': 'module example.test/shop\n\ngo 1.21\n',
    'cart/cart.go': 'package cart\n',
    'cart/a_test.go': tests('cart', 'A'),
    'cart/b_test.go': tests('cart', 'B', 'C'),
    'till/till_test.go': tests('till', 'D'),
  });
  const ran = async (options) =>
    (await measured(project, { coverage: false, ...options })).tests.map(({ name }) => name);
  expect(await ran({ only: ['cart/b_test.go'] })).toEqual(['TestB', 'TestC']);
  expect(await ran({ only: ['cart'], failFast: true })).toEqual(['TestA']);
  const checked = await measured(project, {}, { checks: { unit: 'go test -run TestA ./cart' } });
  expect(checked).toMatchObject({ checks: { unit: 'fail' }, tests: [{ name: 'TestA' }] });
  expect(await ran({ affectedBy: ['cart/cart.go'] })).toEqual(['TestA', 'TestB', 'TestC']);
});

it.each(['go test -C api ./...', 'go -C=api test ./...'])('%s tests that folder', async (test) => {
  const project = new Project({
    'api/go.mod': 'module example.test/api\n\ngo 1.21\n',
    'api/a_test.go': 'package api\nimport "testing"\nfunc TestA(t *testing.T) {}\n',
    'api/b_test.go': 'package api\nimport "testing"\nfunc TestB(t *testing.T) { t.Fail() }\n',
  });
  const ran = async (only) =>
    (await measured(project, { coverage: false, only }, { checks: { test } })).tests.map(
      ({ name, outcome }) => `${name} ${outcome}`,
    );
  expect(await ran()).toEqual(['TestA passed', 'TestB failed']);
  expect(await ran(['api/b_test.go'])).toEqual(['TestB failed']);
});
