import { expect, it } from 'vitest';
import { Project } from '../support/project.js';
import { record } from '../support/runner-cases.js';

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
