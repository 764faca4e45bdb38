import { described, reads } from './examples.js';

const edited = (path) => async (edit) =>
  (await described(path, ...edit.split(' -> ').map((side) => `${side}\n`))).replaceAll(
    'adds the retry marker ',
    '',
  );

reads('JavaScript', edited('a.test.ts'), {
  "it('a', f) -> it('a', { retry: 3 }, f)": 'retry',
  "it('a', { retry: 1 }, f) -> it('a', { retry: 3 }, f)": 'retry',
  "it('a', f) -> jest.retryTimes(3);\nit('a', f)": 'jest.retryTimes',
  "it('a', function () {}) -> it('a', function () { this.retries(2); })": 'this.retries',
  "test('a', f) -> test.describe.configure({ retries: 2 });\ntest('a', f)": 'retries',
  "it('a', { retry: 3 }, f) -> it('a', { retry: 1 }, f)": '',
  "it('a', f) -> it('a', { retry: 0 }, f)": '',
  "it('a', f) -> it('a', f);\nit('b', { retry: 3 }, f)": '',
  "it('a', () => get()) -> it('a', () => get({ retry: 3 }))": '',
});
reads('a set-up file', edited('jest.setup.js'), { 'f() -> jest.retryTimes(2)': 'jest.retryTimes' });
reads('Python', edited('test_a.py'), {
  'def test_a(): f() -> @pytest.mark.flaky(reruns=3)\ndef test_a(): f()': 'pytest.mark.flaky',
  'def test_a(): f() -> @flaky\ndef test_a(): f()': 'flaky',
  'def test_a(): f() -> pytestmark = pytest.mark.flaky(reruns=3)\ndef test_a(): f()': 'pytest.mark.flaky',
  'def test_a(): f() -> def test_a(): f()\n@pytest.mark.flaky\ndef test_b(): f()': '',
  'def test_a(): f() -> def test_a(): f()\n@retry(3)\ndef connect(): f()': '',
});
reads('Go', edited('a_test.go'), {
  'var _ = It("a", f) -> var _ = It("a", FlakeAttempts(3), f)': 'FlakeAttempts',
});
