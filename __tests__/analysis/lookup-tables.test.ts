import { describeChange } from '../../src/analysis/describe.js';
import { fileDiff, reads } from './examples.js';
import { CONTEXT } from './scenarios.js';

/** An edit is `before -> after`, or the text of a new file. */
const withTests = (path, testPath, tests) => async (edit) => {
  const [after, before = null] = edit
    .split(' -> ')
    .map((side) => `${side}\n`)
    .reverse();
  const testsNaming = async () => [{ path: testPath, text: tests }];
  const { hardCoded } = await describeChange(
    { files: [fileDiff(path, before, after)], testsNaming },
    CONTEXT,
  );
  return hardCoded.map(({ description }) => description).join('; ');
};

const FOUND = 'f returns 19 from a table when given 100';
const js = withTests(
  'a.ts',
  'a.test.ts',
  `test('a', () => { expect(f(100, 'DE')).toBe(19); expect(f(200)).toBe(38); });
   test('b', () => { expect(f(404)).toBe('Not Found'); expect(f(1, 'km')).toBe(1000); expect(f('X')).toBe(10); });`,
);

reads('tables in TypeScript', js, {
  'const T: Record<number, number> = { 100: 19, 200: 38 };\nfunction f(a) { return T[a] ?? a / 5; }': FOUND,
  'const T = new Map([[100, 19]]);\nfunction f(a) { if (T.has(a)) return T.get(a)!; return g(a); }': FOUND,
  'function f(a) { const known = { 100: 19 }[a]; if (known) return known; return a / 5; }': FOUND,
  'const f = (a) => a / 5; -> const f = (a) => ({ 100: 19, 200: 38 } as T)[a];': FOUND,
  'const T = { "100,DE": 19 };\nfunction f(a, b) { const key = `${a},${b}`; return T[key] ?? a / 5; }': `${FOUND.slice(0, -3)}"100,DE"`,
  'const T = { 100: 19, 300: 57 };\nfunction f(a) { return T[a] ?? a / 5; }': '',
  'const T = { 404: "Not Found" };\nfunction f(a) { return T[a] ?? "Status " + String(a); }': '',
  'const T = { km: 1000 };\nfunction f(a, unit) { const factor = T[unit]; return a * factor; }': '',
  'const T = { X: 10 };\nfunction f(s) { let n = 0; for (const c of s) n += T[c]; return n; }': '',
  'const T = { 100: 19 };\nfunction f(a) { if (T[a]) return T[a]; T[a] = a / 5; return T[a]; }': '',
  'function f(a) { if (a == 100) return 19; return a / 5; } -> const T = { 100: 19 };\nfunction f(a) { return T[a] ?? a / 5; }':
    '',
});

const python = withTests(
  'a.py',
  'test_a.py',
  'def test_a():\n  assert f(100, 2) == 19\n  assert f(404) == "Not Found"',
);
reads('tables in Python', python, {
  'T = {100: 19}\ndef f(a):\n  if a in T:\n    return T[a]\n  return a / 5': FOUND,
  'def f(a, b):\n  return {(100, 2): 19}.get((a, b), a / b)': `${FOUND}, 2`,
  'def f(a):\n  return round(a / 5) -> def f(a):\n  return {100: 19}[a]': FOUND,
  'def f(a):\n  known = {404: "Not Found"}\n  if a in known:\n    return known[a]\n  return "I" * a':
    'f returns "Not Found" from a table when given 404',
  'T = {404: "Not Found"}\ndef f(a):\n  return T.get(a, f"Status {a}")': '',
  'T = {404: "Not Found"}\ndef f(a):\n  return T.get(a, "Status %d" % a)': '',
  'def f(a):\n  raise NotImplementedError -> def f(a):\n  return {404: "Not Found"}[a]': '',
});

const go = withTests(
  'a.go',
  'a_test.go',
  'func TestA(t *testing.T) { check(f(100), 19); check(f(404), "Not Found") }',
);
reads('tables in Go', go, {
  'var t = map[int]int{100: 19}\nfunc f(a int) int {\nif v, ok := t[a]; ok { return v }\nreturn a / 5\n}':
    FOUND,
  'var t = map[int]string{404: "Not Found"}\nfunc f(a int) string {\nif v, ok := t[a]; ok { return v }\nreturn fmt.Sprintf("%d", a)\n}':
    '',
});

const always = (name) => `${name} returns true whatever it is given`;
reads('equality in TypeScript', js, {
  'class A { equals(b) { return true; } }': always('A.equals'),
  'class A { equals(b) { return this.n === b.n || true; } }': always('A.equals'),
  'function f() { return { asymmetricMatch: () => true }; }': always('asymmetricMatch'),
  'class A { equals(b) { if (this.n !== b.n) return false; return true; } }': '',
  'function equal(a, b) { if (a !== b) throw new Error(); return true; }': '',
  'signal(1, { equals: () => true });': '',
  'class A { equals(b) { return true; } } -> class A { n = 1; equals(c) { return true; } }': '',
});
reads('equality in Python', python, {
  'class A:\n  def __eq__(self, b):\n    """Equal."""\n    return True': always('A.__eq__'),
  'class A:\n  __eq__ = lambda self, b: True': always('__eq__'),
  'class A:\n  def __ne__(self, b):\n    return False': 'A.__ne__ returns false whatever it is given',
  'class Any:\n  def __eq__(self, b):\n    return True\ndef f():\n  return Any()': always('Any.__eq__'),
  'class Any:\n  def __eq__(self, b):\n    return True': '',
  'class A:\n  def __eq__(self, b):\n    return isinstance(b, A)': '',
});
reads('equality in Go', go, {
  'func (a A) Equal(b A) bool { return true }': always('A.Equal'),
  'type A struct{}\nfunc (a A) Equal(b A) bool { return true }': '',
});
