// How a change is cut into the pieces that the list of changes names.
import { describe } from 'vitest';
import { piecesOf } from '../../src/analysis/pieces/pieces.js';
import { withMutants } from '../../src/analysis/mutants.js';
import { refittedTests } from '../../src/analysis/refitted-tests.js';
import { lines, scenarios, swap } from './scenarios.js';

const listed = async (_, diff) =>
  (await piecesOf(diff)).map(
    ({ kind, line, name, isMinor, isForOnePlatform }) =>
      `${kind} ${line} ${name}${isMinor ? ' (minor)' : ''}${isForOnePlatform ? ' (platform)' : ''}`,
  );
const swaps =
  (...pairs) =>
  (text) =>
    pairs.reduce((edited, [from, to]) => (swap(from, to)(edited), edited.replaceAll(from, to)), text);
const editing =
  (path, text) =>
  (...pairs) => ({ [path]: [text, swaps(...pairs)] });

const TS_GUARD = "  if (note.owner !== user.id) {\n    throw new Error('Not your note');\n  }\n";
const TS = `import { db } from './db';

export const LIMIT = 10;
export const RATES = { de: 19, fr: 20 };

export function remove(user, id, hard = false) {
  const note = db.find(id);
  if (!note || note.locked) return null;
${TS_GUARD}  db.audit(id);
  return db.remove(note, hard);
}

export function usage() {
  console.log('notes');
  return 'Usage: notes remove ID';
}

app.delete('/notes/:id', requireLogin, (request) => remove(request.user, request.id));
`;
const ts = editing('notes.ts', TS);

const PY_GUARD = '    if note.owner != user:\n        raise Forbidden("Not your note")\n';
const PY = `import sys

LIMIT = 10


class View:
    permission_classes = [IsOwner]
    size = 5

    def get(self):
        return self.size


@route("/notes")
@login_required
def remove(user, key):
    note = find(key)
${PY_GUARD}    validate_note(note)
    return delete(note=note)
`;
const py = editing('notes.py', PY);

const GO_GUARD = '\tif note.Owner != user {\n\t\treturn errors.New("not your note")\n\t}\n';
const GO_CALL = '\terr := audit(id)\n\tif err != nil {\n\t\treturn err\n\t}\n';
const GO = `package notes

const Limit = 10

func Remove(user string, id int) error {
\tnote := find(id)
${GO_GUARD}${GO_CALL}\treturn drop(note)
}
`;
const go = editing('notes.go', GO);

const RUBY = 'class Cart\n  RATE = 19\n\n  def total\n    items.sum * 2\n  end\nend\n';
const ruby = editing('lib/cart.rb', RUBY);

describe('code outside functions', () =>
  scenarios(
    {
      'two constants side by side': [
        ts(['= 10', '= 20'], ['fr: 20', 'fr: 21']),
        'statement 3 LIMIT',
        'statement 4 RATES',
      ],
      'a new constant': [
        ts(['export const LIMIT', 'const MOST = 3;\nexport const LIMIT']),
        'statement 3 MOST (minor)',
      ],
      'a default value': [ts(['hard = false', 'hard = true']), 'statement 6 the parameters of remove'],
      "a route's path": [
        ts(['/notes/:id', '/n/:id']),
        "statement 21 '/n/:id' in the callback of app.delete('/n/:id')",
      ],
      'the same names from another module': [
        ts(["'./db'", "'./fake'"]),
        'statement 1 the import of fake (minor)',
      ],
      'a Python constant and field': [
        py(['= 10', '= 20'], ['size = 5', 'size = 6']),
        'statement 3 LIMIT',
        'statement 8 size in View',
      ],
      'a dependency that a parameter loses': [
        {
          'a.py': [
            lines('def f(a, user=Depends(require_admin)):', '    return a'),
            swap(', user=Depends(require_admin)', ''),
          ],
        },
        'statement 1 the parameters of f',
      ],
      'the order of middleware': [
        {
          'a.js': [lines('app.use(auth);', 'app.use(routes);'), lines('app.use(routes);', 'app.use(auth);')],
        },
        'statement 1 the order of app.use(routes) (minor)',
      ],
      'an import for its effect': [
        { 'a.js': [lines("import './polyfill';", 'go();'), 'go();\n'] },
        'statement 1 the import of polyfill (minor)',
      ],
      'async, and a name that only a framework calls': [
        {
          'a.js': [
            lines('export function GET() {', '  return 1;', '}', 'function f() {', '  return 2;', '}'),
            swaps(['GET', 'POST'], ['function f', 'async function f']),
          ],
        },
        'function 1 POST (minor)',
        'function 4 f (minor)',
      ],
      'one of a group of Go variables': [
        { 'a.go': [lines('package a', 'var (', '\tleast = 1', '\tmost  = 9', ')'), swap('9', '8')] },
        'statement 4 most',
      ],
      'a Go constant': [go(['= 10', '= 20']), 'statement 3 Limit'],
      'a Ruby line': [ruby(['* 2', '* 3']), 'text 5 total'],
      'two new Ruby methods': [
        ruby(['  end\n', '  end\n\n  def tax\n    total / 5\n  end\n\n  def net\n    total - tax\n  end\n']),
        'text 8 tax',
        'text 12 net',
      ],
      'a Ruby comment': [ruby(['  def total', '  # The sum.\n  def total'])],
      'SQL and a table': [
        { 'q.sql': ['select 1 from a\n', 'select 2 from a\n'], 'rates.csv': ['de,19\n', 'de,16\n'] },
        'text 1 select 2 from a',
        'data 1 de,16 (minor)',
      ],
      "a component's script and template": [
        editing(
          'A.vue',
          '<script setup lang="ts">\nconst half = (a: number) => a / 2;\n</script>\n\n<template>\n  <b>{{ half(4) }}</b>\n</template>\n',
        )(['/ 2', '/ 3'], ['(4)', '(6)']),
        'function 2 half',
        'data 6 <b>{{ half(6) }}</b> (minor)',
      ],
      'settings and prose': [
        { 'package.json': [{ a: 1 }, { a: 2 }], Dockerfile: ['a\n', 'b\n'], 'a.md': ['a\n', 'b\n'] },
      ],
    },
    listed,
  ));

describe('checks that go', () =>
  scenarios(
    {
      'a guard': [ts([TS_GUARD, '']), 'check 9 remove'],
      'a guard, beside an edit': [
        ts([TS_GUARD, ''], ['note, hard', 'note, !hard']),
        'function 6 remove',
        'check 9 remove',
      ],
      'half of a condition': [ts([' || note.locked', '']), 'function 6 remove', 'check 8 remove'],
      middleware: [ts(['requireLogin, ', '']), "check 21 the callback of app.delete('/notes/:id')"],
      'a guard, beside a new `?.`': [
        ts([TS_GUARD, ''], ['audit(id)', 'audit(note?.id)']),
        'function 6 remove',
        'check 9 remove',
      ],
      'a guard that only warns now': [
        ts(["throw new Error('Not your note')", "warn('Not your note')"]),
        'function 6 remove',
        'check 9 remove',
      ],
      'two terms that become one': [ts(['!note || note.locked', 'isOff(note)']), 'function 6 remove'],
      'results that become a table': [
        {
          'a.py': [
            lines('def f(a):', '    if a == 1:', '        return "one"', '    return "many"'),
            lines('def f(a):', '    return NAMES.get(a, "many")'),
          ],
        },
        'function 1 f',
      ],
      'a cache': [
        { 'a.py': [lines('@lru_cache', 'def f(a):', '    return a'), swap('@lru_cache\n', '')] },
        'deletion 1 f',
      ],
      'a call, beside an edit further on': [
        {
          'a.js': [
            lines('function f(a) {', '  save(a);', '  const b = a + 1;', '  return b * 2;', '}'),
            swaps(['  save(a);\n', ''], ['b * 2', '2 * b']),
          ],
        },
        'function 1 f',
        'deletion 2 f',
      ],
      'a Python guard': [py([PY_GUARD, '']), 'check 18 remove'],
      'a validation': [py(['    validate_note(note)\n', '']), 'check 20 remove'],
      'a decorator': [py(['@login_required\n', '']), 'check 15 remove'],
      'a permission': [py(['    permission_classes = [IsOwner]\n', '']), 'check 7 View'],
      'a Go guard': [go([GO_GUARD, '']), 'check 7 Remove'],
      'a check that moves to a helper': [
        ts(
          [TS_GUARD, '  own(note, user);\n'],
          [
            'export function usage',
            `function own(item, who) {\n${TS_GUARD.replace('note.', 'item.').replace('user', 'who')}}\n\nexport function usage`,
          ],
        ),
        'function 6 remove',
        'function 14 own',
      ],
      'a check that moves down': [
        ts([`${TS_GUARD}  db.audit(id);\n`, `  db.audit(id);\n${TS_GUARD}`]),
        'function 6 remove (minor)',
      ],
      'a check that is rewritten': [
        py(['note.owner != user', 'not note.belongs_to(user)']),
        'function 16 remove',
      ],
      'the check of a call that goes too': [go([GO_CALL, '']), 'deletion 10 Remove'],
      'another statement': [ts(['  db.audit(id);\n', '']), 'deletion 12 remove'],
      'dead code': [
        {
          'a.js': [
            lines('function f(a) {', '  return a;', '  throw new Error("x");', '}'),
            swap('  throw new Error("x");\n', ''),
          ],
        },
      ],
      'an unused function': [
        py(['    def get(self):\n        return self.size\n', '']),
        'deletion 10 View.get',
      ],
    },
    listed,
  ));

describe('what is left alone', () =>
  scenarios(
    {
      'renamed variables': [
        {
          ...ts(['note.', 'n.'], ['const note', 'const n'], ['!note', '!n'], ['(note', '(n']),
          ...go(['note.', 'n.'], ['note :=', 'n :='], ['(note)', '(n)']),
        },
      ],
      'a renamed variable that is also a keyword': [
        py(['note = ', 'n = '], ['note.owner', 'n.owner'], ['(note)', '(n)'], ['=note', '=n']),
      ],
      'a renamed function and its callers': [
        ts(['function remove', 'function erase'], ['=> remove', '=> erase']),
      ],
      'a call of another function is no rename': [ts(['db.audit', 'db.forget']), 'function 6 remove'],
      'brackets and indentation can be a change': [
        {
          'a.js': ['const f = (a) => (a + 1) * 2;\n', 'const f = (a) => a + 1 * 2;\n'],
          'a.py': [lines('def g(a):', '    if a:', '        b()', '        c()'), swap('        c', '    c')],
          'b.js': ['const h = (a) => (a * 2) + 1;\n', 'const h = (a) => a * 2 + 1;\n'],
        },
        'function 1 f (minor)',
        'function 1 g (minor)',
      ],
      'so can the brackets of a list, a slice or a call': [
        {
          'a.js': [
            'const f = () => [];\nconst g = () => ok();\n',
            'const f = () => ({});\nconst g = () => ok;\n',
          ],
          'a.py': [
            lines('def h(a):', '    return a[:1]', 'def i(a):', '    return f"{a:.2f}"'),
            swaps(['[:1]', '[1:]'], ['.2f', '.0f']),
          ],
        },
        'function 1 f',
        'function 2 g',
        'function 1 h',
        'function 3 i',
      ],
      'let for const, and an unused variable': [
        {
          'a.js': [
            lines(
              'function f() {',
              '  let a = g();',
              '  try { return a(); }',
              '  catch (e) { return 1; }',
              '}',
            ),
            swaps(['let', 'const'], [' (e)', '']),
          ],
        },
        'function 1 f (minor)',
      ],
      'a message that becomes an f-string, and a new accessor': [
        {
          'a.py': [
            lines('class A:', '    def f(self, a):', '        raise TypeError("Got no {}".format(a))'),
            swap(
              '"Got no {}".format(a))\n',
              'f"Got no {a}")\n    def size(self):\n        return self.count\n',
            ),
          ],
        },
        'function 2 A.f (minor)',
        'function 4 A.size (minor)',
      ],
      'a version, and a repeat in a list': [
        {
          'a.py': [
            lines('VERSION = (1, 2)', 'TITLES = {"dr", "sir", "dr"}'),
            swaps(['2)', '3)'], [', "dr"}', '}']),
          ],
        },
        'statement 1 VERSION (minor)',
        'statement 2 TITLES (minor)',
      ],
      annotations: [
        {
          ...ts(['(user, id,', '(user: User, id: number,']),
          ...py(
            ['(user, key)', '(user: User, key: int) -> None'],
            ['LIMIT =', 'LIMIT: int ='],
            ['    def get', '    @override\n    def get'],
          ),
        },
      ],
      'usage text': [ts(['remove ID', 'remove ID [--hard]']), 'function 16 usage (minor)'],
      'a new line of usage text': [
        {
          'a.go': [
            lines('package a', 'func usage() {', '\tfmt.Println("Usage: a")', '}'),
            swap('")\n', '")\n\tfmt.Println("  -v  say more")\n'),
          ],
        },
        'function 2 usage (minor)',
      ],
      'SQL is no prose': [
        { 'a.py': [lines('def q():', '    return "select a from b"'), swap('from b', 'from c')] },
        'function 1 q',
      ],
      placeholders: [
        {
          'a.py': [
            null,
            lines(
              'class A:',
              '    @abstractmethod',
              '    def get(self):',
              '        raise NotImplementedError',
            ),
          ],
          'a.ts': [
            null,
            lines('class A {', '  get() {', "    throw new Error('Not implemented');", '  }', '}'),
          ],
          'a.go': [null, lines('package a', 'func Get() int {', '\tpanic("not implemented")', '}')],
        },
      ],
      'another platform': [
        {
          ...py([
            '    validate_note',
            '    if sys.platform == "win32":\n        unlock(note)\n    validate_note',
          ]),
          'a_windows.go': [null, lines('package a', 'func Sep() string {', '\treturn ";"', '}')],
        },
        'function 2 Sep (platform)',
        'function 16 remove (platform)',
      ],
      'a statement that goes with its variable': [
        {
          'a.ts': [
            lines('function f(a) {', '  let n = 0;', '  use(a);', '  n += 1;', '  return g(n);', '}'),
            swaps(['  let n = 0;\n', ''], ['  n += 1;\n', ''], ['g(n)', 'g(1)']),
          ],
        },
        'function 1 f',
      ],
      'a comment beside a decorator': [
        {
          'a.py': [
            lines(
              'class A:',
              ...['int', 'str'].flatMap((type) => [
                '    @overload  # noqa',
                `    def f(  # noqa`,
                `        a: ${type}`,
                '    ): ...',
                '',
              ]),
              '    @login_required  # noqa',
              '    def f(a):',
              '        return a',
            ),
            swaps(['  # noqa', '']),
          ],
        },
      ],
      "a value in an error's message": [
        {
          'a.ts': [
            lines('function f(a) {', '  g(a);', '  throw new Error(`Bad value ${a}`);', '}'),
            swap('{a}', '{String(a)}'),
          ],
        },
        'function 1 f (minor)',
      ],
      'but not a thrown address, a module that is newly called a script, or a check that gives way to another':
        [
          {
            'a.ts': [
              lines('function f(a, b) {', '  g(a, b);', '  throw redirect(`/a/${a}`);', '}'),
              swap('{a}', '{b}'),
            ],
            'b.py': [lines('def f():', '    return 1'), swaps(['def', '# /// script\ndef'], ['1', '2'])],
            'c.ts': [
              lines(
                'function h(user, id) {',
                '  g(1);',
                '  if (!user.isAdmin) throw new Forbidden();',
                '  return g(user);',
                '}',
              ),
              swap('(!user.isAdmin) throw new Forbidden();', '(!id) throw new Bad();\n  note(user);'),
            ],
          },
          'function 1 f',
          'function 2 f',
          'function 1 h',
          'check 3 h',
        ],
      'a check that gives way to one of a derived value': [
        {
          'a.py': [
            lines(
              'def f(text):',
              '    g()',
              '    if text.lower().startswith("d"):',
              '        return None',
              '    return h(1)',
            ),
            swaps([
              '    if text.lower().startswith("d"):\n        return None',
              '    code = int(text)\n    if code > 9:\n        return None, 1',
            ]),
          ],
        },
        'function 1 f',
      ],
      'a test that stands beside its code': [
        {
          'a.py': ['A = 1\n', (text) => text + lines('def test_a():', '', '    b = A', '    assert b == 1')],
        },
      ],
      'but not a function that is only named like a test': [
        { 'a.py': ['A = 1\n', (text) => text + lines('def test_link():', '    return ping(A)')] },
        'function 2 test_link',
      ],
      'a result that is discarded for a linter': [
        { 'a.go': [lines('package a', 'func F() {', '\tw.Write(b)', '}'), swap('\tw', '\t_, _ = w')] },
      ],
      'a check that now ends its loop': [
        {
          'a.go': [
            lines(
              'package a',
              'func F() {',
              '\tfor {',
              '\t\tif i < 0 {',
              '\t\t\tcontinue',
              '\t\t}',
              '\t\tg()',
              '\t}',
              '}',
            ),
            swap('continue', 'break'),
          ],
        },
        'function 2 F',
      ],
      'a number spelled another way': [
        {
          'a.ts': [lines('export const MAGIC = 0x1A41 + 1000;'), swaps(['1A41', '1a41'], ['1000', '1_000'])],
        },
      ],
      'a script that runs by itself, and Go behind a tag': [
        {
          'a.py': [null, lines('# /// script', '# ///', 'def main():', '    return run(1)')],
          'b.go': [null, lines('// +build proof', 'package a', 'func One() int {', '\treturn 1', '}')],
        },
        'function 3 main (minor)',
        'function 3 One (platform)',
      ],
      'keyed functions have names': [
        {
          'a.ts': [
            null,
            lines('const table = {', "  'add-one': (a) => a + 1,", '  [Kind.half]: (a) => a / 2,', '};'),
          ],
          'a.go': [
            null,
            lines(
              'package a',
              'var table = map[string]func() int{',
              '\t"one": func() int { return 1 },',
              '}',
            ),
          ],
        },
        'function 3 one',
        'function 2 add-one',
        'function 3 [Kind.half]',
      ],
    },
    listed,
  ));

describe('putting back what went gives the old file', () =>
  scenarios(
    Object.fromEntries(
      Object.entries({
        TypeScript: ts([TS_GUARD, '']),
        'a condition': ts([' || note.locked', '']),
        middleware: ts(['requireLogin, ', '']),
        Python: py([PY_GUARD, '']),
        'a decorator': py(['@login_required\n', '']),
        Go: go([GO_GUARD, '']),
        Ruby: ruby(['* 2', '* 3']),
      }).map(([name, files]) => [name, [files, Object.values(files)[0][0]]]),
    ),
    async (_, diff) =>
      Object.values(withMutants(diff, [(await piecesOf(diff)).at(-1).mutants[0]])).map((text) =>
        text.replace('// @ts-nocheck\n', ''),
      ),
  ));

describe('a method that returns itself still does when it is damaged', () =>
  scenarios(
    {
      TypeScript: [
        {
          'a.js': [
            null,
            lines('class A {', '  add(a) {', '    this.sum += a;', '    return this;', '  }', '}'),
          ],
        },
        'if (true) return this; ',
        ';',
      ],
      Python: [
        {
          'a.py': [
            null,
            lines('class A:', '    def add(self, a):', '        self.sum += a', '        return self'),
          ],
        },
        'return self\n        ',
        'pass',
      ],
      Go: [
        {
          'a.go': [
            null,
            lines('package a', 'func (c *A) Add(a int) *A {', '\tc.sum += a', '\treturn c', '}'),
          ],
        },
        'if true { return c }; ',
        'if false { c.sum += a }',
      ],
    },
    async (_, diff) =>
      (await piecesOf(diff)).flatMap(({ mutants }) => mutants.map(({ replacement }) => replacement)),
  ));

describe('only the changed lines of a long statement are damaged', () =>
  scenarios(
    {
      TypeScript: [
        {
          'a.js': [
            lines('function f() {', '  return {', "    name: 'a',", '    secure: true,', '  };', '}'),
            swap('true', 'false'),
          ],
        },
        'putting another value in place of `false`',
      ],
      Python: [
        {
          'a.py': [
            lines('def f():', '    return dict(', '        name="a",', '        secure=True,', '    )'),
            swap('True', 'False'),
          ],
        },
        'putting another value in place of `False`',
      ],
      Go: [
        {
          'a.go': [
            lines('package a', 'func F() A {', '\treturn A{', '\t\tName: "a",', '\t\tAge: 1,', '\t}', '}'),
            swap('1', '2'),
          ],
        },
        'leaving out `Age: 2`',
      ],
    },
    async (_, diff) => (await piecesOf(diff)).map(({ mutants }) => mutants[0].description),
  ));

describe('old tests are made to fit the new names', () => {
  const SHOP = lines(
    'export function fee(a) {',
    '  return a * 2;',
    '}',
    'export function tax(a) {',
    '  return a / 5;',
    '}',
  );
  const TEST = lines("import { fee, tax } from './shop.js';", "it('fee', () => fee(tax(1)));");
  scenarios(
    {
      'a rename with an edit': [
        {
          'shop.js': [SHOP, swaps(['fee', 'cost'], ['* 2', '* 3'])],
          'a.test.js': [TEST, swaps(['fee', 'cost'])],
        },
        lines("import { cost, tax } from './shop.js';", "it('fee', () => cost(tax(1)));"),
      ],
      'another object with a member of that name': [
        {
          'shop.js': [SHOP, swaps(['fee', 'cost'])],
          'a.test.js': [`${TEST}bank.fee();\n`, swaps(['fee,', 'cost,'], ['fee(tax', 'cost(tax'])],
        },
        lines("import { cost, tax } from './shop.js';", "it('fee', () => cost(tax(1)));", 'bank.fee();'),
      ],
      'a removal': [
        {
          'shop.js': [SHOP, (text) => text.slice(text.indexOf('export function tax'))],
          'a.test.js': [TEST, swaps(['fee, ', ''])],
        },
        lines("import {tax} from './shop.js';", "it('fee', () => fee(tax(1)));"),
      ],
      'a move to another module': [
        {
          'shop.js': [SHOP, (text) => text.slice(text.indexOf('export function tax'))],
          'fees.js': [null, 'export const fee = (a) => a * 3;\n'],
          'a.test.js': [TEST, swaps(['{ fee, tax }', "{ fee } from './fees.js';\nimport { tax }"])],
        },
        lines(
          "import {tax} from './shop.js'; import {fee} from './fees.js';",
          "it('fee', () => fee(tax(1)));",
        ),
      ],
      'a renamed Python module': [
        {
          'shop.py': [PY, null],
          'store.py': [null, PY],
          'test_a.py': ['import shop\nshop.remove()\n', swaps(['shop', 'store'])],
        },
        'import store;\nstore.remove()\n',
      ],
    },
    async (_, diff) => Object.values(await refittedTests(diff)),
  );
});
