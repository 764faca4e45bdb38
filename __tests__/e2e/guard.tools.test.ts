import { expect, it } from 'vitest';
import { COMMIT, Guarded, task } from '../support/guarded.js';

it('the guard sees a pytest test break behind an old failure', async () => {
  const project = new Guarded({
    'pytest.ini': '[pytest]\n',
    'shop.py': 'RATE = 1\n',
    'test_shop.py': 'import shop\ndef test_old(): assert False\ndef test_rate(): assert shop.RATE == 1\n',
  });
  const run = await project.guard(task({ 'shop.py': 'RATE = 2\n' }, ...COMMIT));
  project.expectReverted(run);
  expect(run.json.checks).toMatchObject({ test: { before: 'fail', after: 'fail' } });
  expect(run.json.reasons).toEqual([expect.stringContaining('test_shop.py::test_rate')]);
});
