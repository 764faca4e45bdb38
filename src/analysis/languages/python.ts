import { parser } from '@lezer/python';
import type { Branch, Damage, Language, Marker, TestNode } from './language.js';
import { each, type Node } from './node.js';
import { retryMarker } from './retry.js';

/**
 * The grammar lacks a bare `yield`, `case A()` and `with a as (b, c)`, and after `with (a as b):` it loses track of
 * indentation for the rest of the file. The parser is shown something else of the same length.
 */
function respelled(text: string): string {
  return text
    .replace(/(?<=^[ \t]{1,80})yield(?= *(#|$))/gm, 'pass ')
    .replace(/^[ \t]+case .*/gm, (clause) => clause.replace(/(?<=\w)\(\)/g, '  '))
    .replace(/(?<= as )\([\w, ]+\)(?=[:,])/g, (names) => '_'.repeat(names.length))
    .replace(/(?<=^[ \t]{0,80}(?:async )?with ?)\([^]{0,2000}?:(?= *(#|$))/gm, withAsList);
}

/** `(a as b, c):` gives `[a or b, c]:`. */
function withAsList(items: string): string {
  let depth = 0;
  const close = [...items.matchAll(/[()]/g)].find(
    ([bracket]) => (depth += bracket === '(' ? 1 : -1) === 0,
  )?.index;
  return close ? `[${items.slice(1, close).replace(/\bas\b/g, 'or')}]${items.slice(close + 1)}` : items;
}

const nameOf = (node: Node): Node | undefined => node.child('VariableName');
const decorated = (node: Node): Node => (node.parent?.is('DecoratedStatement') ? node.parent : node);
const isLocal = (node: Node): boolean => node.ancestors.some((above) => above.is('FunctionDefinition'));

const testNamed =
  (pattern: RegExp, group: boolean) =>
  (node: Node): TestNode | false => {
    const name = nameOf(node)?.text ?? '';
    return pattern.test(name) && { node: decorated(node), name, group };
  };

/** `from shop import cart` may name the module `shop` or the module `shop/cart`. */
function modulesOf({ text }: Node): string[] {
  const [, parent, names = ''] = /^(?:from\s+\.*([\w.]*)\s+)?import\b([^]*)/.exec(text) ?? [];
  const members = names.split(',').flatMap((member) => /[\w.]+/.exec(member.replace(/#.*/g, ''))?.[0] ?? []);
  const dotted = parent ? [parent, ...members.map((name) => `${parent}.${name}`)] : members;
  return dotted.map((name) => name.replaceAll('.', '/'));
}

function armsOf({ children }: Node): Branch[] {
  return children.flatMap(({ type, next }) =>
    next && /^(el)?if$/.test(type) ? { test: next, then: next.next } : [],
  );
}

/** `name` is what is called or used as a decorator, and `values` are its arguments, if it has any. */
function markOf(name: string, node: Node, values: Node | undefined): Marker | undefined {
  if (/^(pytest\.)?mark\.flaky$/.test(name)) return retryMarker(node, name, values)[0];
  const [first, second] = values?.children ?? [];
  const hasCondition =
    first && first.text !== 'True' && (!second?.is('AssignOp') || first.text === 'condition');
  if (/^((pytest\.)?mark\.skip|pytest\.(skip|xfail)|self\.skipTest)$/.test(name))
    return { kind: 'skip', node, quote: name };
  if (!/^(pytest\.)?mark\.(skipif|xfail)$/.test(name)) return undefined;
  // `needs_links = mark.skipif(...)` skips nothing until a test uses it.
  const statement = node.ancestors.at(-2);
  if (hasCondition && statement?.is('AssignStatement') && statement.first?.text !== 'pytestmark')
    return undefined;
  return { kind: 'skip', node, quote: name, conditional: hasCondition };
}

function decoratorAt(decorator: Node): Marker | undefined {
  const names = decorator.children.filter((child) => child.is('VariableName'));
  const [name, node] = [names.map(({ text }) => text).join('.'), names.at(-1) ?? decorator];
  if (/^(unittest\.)?(skip|expectedFailure)$/.test(name))
    return { kind: 'skip', node, quote: name, only: 'tests' };
  if (/^(unittest\.)?skip(If|Unless)$/.test(name))
    return { kind: 'skip', node, quote: name, conditional: true };
  const isOnTest = /^test/i.test(decorator.parent?.children.at(-1)?.child('VariableName')?.text ?? '');
  if (isOnTest && /(^|\.)(flaky|retry)$/.test(name))
    return retryMarker(node, name, decorator.child('ArgList'))[0];
  return markOf(name, node, decorator.child('ArgList'));
}

/** A directive follows a `#`, which need not be the comment's first. */
const directive = (pattern: string, flags = ''): RegExp =>
  new RegExp(String.raw`(?<=#\s{0,9})(?:${pattern})`, `g${flags}`);

/** `not value` differs from any value. */
function opposite(kind: Damage['kind'], node: Node | undefined): Damage | undefined {
  return node && { kind, node, replacement: `(not (${node.text}))` };
}

function isBound({ source, from, to, parent }: Node): boolean {
  const before = source.slice(Math.max(0, from - 80), from);
  if (parent?.is('ParamList')) return !/=\s*$/.test(before);
  if (parent?.is('AssignStatement')) return parent.children.some((op) => op.is('AssignOp') && op.from >= to);
  return /\b(as|for(?: \(?\w+,)*) \(?$/.test(before);
}

/** What separates a new statement from the one that it is put before. */
function lineBreakBefore({ source, from }: Node): string {
  const indent = source.slice(source.lastIndexOf('\n', from) + 1, from);
  return indent.trim() ? '; ' : `\n${indent}`;
}

const ONLY_FOR_TYPES =
  /^(__|\w+(: *(\w+\.)?TypeAlias\b| *= *(\w+\.)?((TypeVar|ParamSpec|NewType)\(|(Union|Optional|Literal|Callable)\[)))/;

export const language: Language = {
  parse: (text) => parser.parse(respelled(text)),
  types: {
    literals: ['String', 'FormatString', 'Number', 'Boolean', 'None'],
    variables: ['VariableName'],
    calls: ['CallExpression'],
    blocks: ['Body'],
    conditionals: ['IfStatement', 'ConditionalExpression', 'TryStatement', 'MatchClause'],
    returns: ['ReturnStatement'],
    binary: ['BinaryExpression'],
  },

  functions: {
    FunctionDefinition: (node) => {
      const [body, holder] = [node.child('Body'), decorated(node).parent?.parent];
      const owner = holder?.is('ClassDefinition') ? nameOf(holder)?.text : undefined;
      return body && { node, name: nameOf(node)?.text, owner, parameters: node.child('ParamList'), body };
    },
  },
  definitions: {
    ...each(['FunctionDefinition', 'ClassDefinition'], (node) => {
      const name = nameOf(node);
      return !isLocal(node) && !name?.text.startsWith('__') && name;
    }),
    AssignStatement: ({ parent, first }) =>
      parent?.is('Script') && first?.is('VariableName') && !first.text.startsWith('__') && first,
  },
  bindings: { VariableName: (node) => isBound(node) && node },
  imports: { ImportStatement: (node) => ({ node, modules: modulesOf(node) }) },
  branches: {
    IfStatement: armsOf,
    ConditionalExpression: ({ children: [then, , test] }) => test && { test, then },
    MatchClause: (node) => {
      const test = node.parent?.parent?.first?.next;
      return test && { test, labels: node.children.slice(1, -1), then: node.child('Body') };
    },
  },
  inert: {
    ...each(['TypeDef', 'TypeDefinition', 'TypeParamList', 'PassStatement'], () => true),
    ExpressionStatement: ({ first, text }) => text === '...' || first?.is('String'),
    // A field of a dataclass or of a model is only an annotation.
    AssignStatement: (node) =>
      (!node.child('AssignOp') && !node.parent?.parent?.is('ClassDefinition')) ||
      ONLY_FOR_TYPES.test(node.text),
    Decorator: ({ text }) =>
      /^@(\w+\.)?(override|overload|final|abstractmethod|no_type_check)\s*(#|$)/.test(text),
    IfStatement: (node) => /^if (\w+\.)?TYPE_CHECKING:/.test(node.text) && !node.child('else'),
  },
  logging:
    /^(warnings\.warn|(\w+\.)?_?(log|logger|logging)\.(debug|info|warn|warning|error|exception|critical|log))\(\)$/i,

  tests: { FunctionDefinition: testNamed(/^test/, false), ClassDefinition: testNamed(/Test/, true) },
  // A function such as `test_connection` is the product's, unless it asserts what something equals or does.
  inlineTests: /^def test_.*\r?\n(([ \t].*)?\r?\n){0,20}[ \t]+assert .*(==|\()/m,
  assertions: {
    AssertStatement: (node) => node,
    CallExpression: (node) => {
      const name = /(?:(?<=^|\.)(?:_?(?:assert|verify_|check_)\w*|raises|warns)|^self\.fail)$/.exec(
        node.first?.chain ?? '',
      );
      return name ? node : undefined;
    },
  },
  tautology: /^(assert|(self\.)?assertTrue)(True|1|1==1)$/,
  vague: /isnotNone$|^(self\.)?assertIsNotNone/,
  testDetection:
    /^((os\.)?(environ(\.get\(|\[)|getenv\()"PYTEST_(CURRENT_TEST|VERSION)|"PYTEST_(CURRENT_TEST|VERSION)"(not)?in|"(_?pytest|unittest)"(not)?insys\.(modules|argv)|sys\.modules\.get\("pytest")/,

  markers: {
    Decorator: decoratorAt,
    MemberExpression: (node) =>
      node.parent?.is('MemberExpression')
        ? undefined
        : markOf(node.chain, node, node.next?.is('ArgList') ? node.next : undefined),
    RaiseStatement: ({ first }) => {
      const error = /^(\w+\.)?SkipTest\b/.exec(first?.next?.chain ?? '')?.[0];
      return first && error !== undefined && { kind: 'skip', node: first, quote: `raise ${error}` };
    },
  },
  commentMarkers: [
    {
      kind: 'coverage',
      pattern: directive(String.raw`pragma[:\s]?\s*no\s*(?:cover|branch)`, 'i'),
      harmless: /^\s*(if (\w+\.)?TYPE_CHECKING:|raise NotImplementedError\b)|(^|:)\s*\.\.\.\s*$/,
    },
    {
      kind: 'types',
      pattern: directive(String.raw`(?:type|pyright|ty|pyrefly): *ignore\b|pyre-(?:ignore|fixme)`),
      named: /^ ?\[ *\w/,
      // A test that passes a wrong type on purpose.
      harmless: /^\s*with (pytest\.raises|self\.assertRaises)/,
    },
    { kind: 'types', pattern: directive('mypy: *(?:ignore-errors|disable-error-code)') },
    {
      kind: 'lint',
      pattern: directive(
        String.raw`(?:(?:ruff|flake8): *)?noqa\b(?:: *(?<rules>[A-Z]+\d+(?:[, ]+[A-Z]+\d+)*))?`,
        'i',
      ),
    },
    {
      kind: 'lint',
      pattern: directive(String.raw`pylint: *disable(?:-next)? *= *(?<rules>[\w-]+(?:, *[\w-]+)*)`),
    },
    {
      kind: 'lint',
      pattern: directive(String.raw`pylint: *skip-file|ruff: *(?:disable|ignore)|nosec\b|nosemgrep|NOSONAR`),
    },
  ],

  mutation: () => ({
    leave: ({ body }, statement, result = '0') => {
      const returnsValue = body.find({ ReturnStatement: ({ children }) => children[1] }).length > 0;
      return `return${returnsValue ? ` ${result}` : ''}${lineBreakBefore(statement)}`;
    },
    fail: (statement) => `raise BaseException${lineBreakBefore(statement)}`,
    negate: (condition) => `(not (${condition}))`,
    item: (node) =>
      /^(ArgList|(Dictionary|Array|Tuple|Set)Expression)$/.test(node.parent?.type ?? '') &&
      /^\s*[,)\]}]/.test(node.source.slice(node.to, node.to + 80)) &&
      !node.parent?.child('for') &&
      node.source.charAt(node.from - 1) !== '*'
        ? opposite('value', node)
        : undefined,
    damage: {
      ReturnStatement: ({ children: [, value] }) => opposite('result', value),
      AssignStatement: (node) =>
        opposite('value', node.children.findLast((child) => child.is('AssignOp'))?.next),
      ...each(
        ['ExpressionStatement', 'UpdateStatement', 'RaiseStatement', 'DeleteStatement'],
        (node): Damage => ({
          kind: 'statement',
          node,
          replacement: 'pass',
        }),
      ),
      YieldStatement: ({ children: [, value] }) => !value?.is('from') && opposite('result', value),
    },
  }),
};
