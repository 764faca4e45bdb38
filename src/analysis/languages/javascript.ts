// JavaScript and TypeScript, with JSX.
import { parser } from '@lezer/javascript';
import type { Damage, FunctionNode, Import, Language, Marker, Mutation, TestNode } from './language.js';
import { afterLabels, each, unquoted, wholeChain, type Node } from './node.js';
import { retryMarker } from './retry.js';

// `<T>value` is a cast in a .ts file, and opens a tag in any other.
const [TYPESCRIPT, WITH_JSX] = [parser.configure({ dialect: 'ts' }), parser.configure({ dialect: 'ts jsx' })];

/** Types that the grammar lacks. They are blanked for the parser, since they would cut a function short. */
const UNKNOWN_TYPES =
  /(?<=\bcatch ?\(\w+): ?\w+(?=\))|(?<=\)): (?:asserts )?\w+ is [\w.<>[\]|&, ]+(?= =>)|(?<=\bclass \w+) implements [\w.<>, ]+(?= \{)/g;

const STRINGS = ['String', 'TemplateString'];
const LINKS = ['CallExpression', 'MemberExpression', 'TaggedTemplateExpression', 'InstantiationExpression'];
const FUNCTIONS = [
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunction',
  'MethodDeclaration',
  'Property',
];
const TYPES = parser.nodeSet.types.flatMap((type) => (type.is('Type') ? type.name : []));
const NAMES = ['VariableDefinition', 'PropertyDefinition', 'PrivatePropertyDefinition', 'TypeDefinition'];

const argumentsOf = (call: Node | undefined): Node[] => call?.child('ArgList')?.children ?? [];
const isTopLevel = ({ parent }: Node): boolean => parent?.is('Script', 'ExportDeclaration') ?? false;

const isCast = ({ type, parent }: Node): boolean =>
  parent?.is(...(type === 'const' ? ['BinaryExpression'] : ['PostfixExpression', 'PrefixCast'])) ?? false;

function functionAt(node: Node): FunctionNode | undefined {
  const [parameters, body] = [node.child('ParamList'), node.children.at(-1)];
  if (!parameters || !body || !(body.is('Block') || node.is('ArrowFunction'))) return undefined;
  const name = (node.is('ArrowFunction') ? undefined : node.child(...NAMES)?.text) ?? nameGivenTo(node);
  const holder = node.is('MethodDeclaration') ? node.parent : node.parent?.parent;
  const owner = holder?.is('ClassBody') ? holder.parent?.child('VariableDefinition')?.text : undefined;
  return { node, name, owner, parameters, body };
}

function nameGivenTo({ parent, from }: Node): string | undefined {
  if (parent?.is('AssignmentExpression')) return parent.first?.chain.split('.').at(-1);
  if (!parent?.is('VariableDeclaration', 'Property', 'PropertyDeclaration')) return undefined;
  return parent.children.findLast((child) => child.to <= from && child.is(...NAMES))?.text;
}

function importOf(node: Node, specifier: Node | undefined): Import | undefined {
  if (!specifier?.is('String')) return undefined;
  const path = unquoted(specifier.text);
  return { node, modules: path.startsWith('.') ? [path] : /^[@~#]\//.test(path) ? [path.slice(2)] : [] };
}

function requireIn(declaration: Node): Import | undefined {
  const value = declaration.child('Equals')?.next;
  if (!value?.chain.startsWith('require()')) return undefined;
  return importOf(declaration, argumentsOf(value.at(value.from).parent)[0]);
}

// `each` and its like take a table or a condition first, and the test in a second call.
const TEST_CALL = new RegExp(
  String.raw`^(?:(?:t|Deno|tap)\.)?(?:[xf]?(?:it|describe)|x?test|suite|x?context|specify)` +
    String.raw`(?:\.(?:only|skip|todo|fails|failing|fixme|concurrent|sequential|serial|parallel|describe|(?:each|for|skipIf|runIf|if)\(\)))*$`,
);

function testAt(node: Node): TestNode | undefined {
  const callee = node.first?.chain ?? '';
  if (!TEST_CALL.test(callee) || isAnnotation(node)) return undefined;
  const name = unquoted(argumentsOf(node)[0]?.text.slice(0, 1000) ?? '');
  return { node, name, group: /describe|suite|context/.test(callee) };
}

/** Playwright's test.skip(condition, 'reason') and test.skip() mark the tests that they are among. */
function isAnnotation(call: Node): boolean {
  const [first, second] = argumentsOf(call);
  if (!/^test\.(skip|fixme)\(\)$/.test(call.chain) || first?.is(...STRINGS)) return false;
  return second?.is(...STRINGS) ?? true;
}

const ASSERTION =
  /^(?:(?:expect|assert|verify)\w*(?:\.(?!any|objectC|arrayC|stringC|stringM|not\b|closeTo|extend|assertions|hasAssertions)\w+)*|t\.(?:assert\.\w+|is|not|ok|notOk|true|false|truthy|falsy|like|regex|snapshot|error|\w*(?:[eE]quals?|[sS]ame|[tT]hrows|[mM]atch|ejects)\w*))$/;

const MODIFIER =
  /^(?:it|test|describe|suite|context|specify)(?:\.\w+(?:\(\))?)*\.(?:(?<focus>only)|skip|fixme|fails|failing|(?<conditional>skipIf|runIf|todo))$/;

function modifierAt(node: Node): Marker | undefined {
  const [quote, groups, use] = [node.chain, MODIFIER.exec(node.chain)?.groups, node.parent];
  if (!groups || !use?.is(...LINKS)) return undefined;
  const hasCondition = isAnnotation(use) && (argumentsOf(use)[0]?.text ?? 'true') !== 'true';
  const conditional = groups.conditional !== undefined || hasCondition;
  return { kind: groups.focus ? 'focus' : 'skip', node, quote, conditional };
}

function markersOfCall(call: Node): Marker[] {
  const [node, values] = [call.first, argumentsOf(call)];
  if (!node) return [];
  const [quote, isNamed] = [node.chain, values[0]?.is(...STRINGS) ?? false];
  if (/^(this|t|ctx)\.skip$/.test(quote) && (isNamed || values.length === 0))
    return [{ kind: 'skip', node, quote, only: 'tests' }];
  if (/^(jest\.retryTimes|this\.retries|(it|test|describe)\(\)\.retries)$/.test(quote) && values[0])
    return retryMarker(node, quote, values[0]);
  if (/^(test\.describe\.configure|vi\.setConfig)$/.test(quote))
    return values[0]?.children.flatMap(optionAt) ?? [];
  if (!TEST_CALL.test(quote) || !(isNamed || quote.endsWith('()'))) return [];

  const markers = values.flatMap((value) =>
    value.is('ObjectExpression') ? value.children.flatMap(optionAt) : [],
  );
  const head = { node: node.at(node.from), quote: node.at(node.from).text };
  if (quote.startsWith('f')) markers.push({ kind: 'focus', ...head, only: 'tests' });
  if (quote.startsWith('x')) markers.push({ kind: 'skip', ...head });
  return markers;
}

/** An option of node:test, tap or Vitest: test('name', { skip: true }, ...). */
function optionAt({ children: [node, value] }: Node): Marker[] {
  if (node && /^retr(y|ies)$/.test(node.text)) return retryMarker(node, node.text, value);
  if (!node || !/^(only|skip|todo)$/.test(node.text) || value?.text === 'false') return [];
  const kind = node.text === 'only' ? 'focus' : 'skip';
  if (value?.text === 'true') return [{ kind, node, quote: `${node.text}: true` }];
  return kind === 'skip' ? [{ kind, node, quote: node.text, conditional: !value?.is(...STRINGS) }] : [];
}

/** A directive is the first thing in its comment. */
const directive = (pattern: string): RegExp => new RegExp(String.raw`(?<=^\W{0,80})(?:${pattern})`, 'g');

function mutation(path: string): Mutation {
  // The heading lets the file itself compile, and the cast keeps the types that other files see.
  const [heading, cast] = /\.[cm]?tsx?$/.test(path) ? ['// @ts-nocheck', ' as never'] : [undefined, ''];
  // `!value` differs from any value.
  const opposite = (kind: Damage['kind'], node: Node | undefined): Damage | undefined =>
    node && !node.is(...FUNCTIONS)
      ? { kind, node, replacement: `(true ? !(${node.text})${cast} : (${node.text}))` }
      : undefined;
  return {
    heading,
    leave: ({ name, body }, _, result = `0${cast}`) => {
      const returnsValue = body.find({ ReturnStatement: ({ children }) => children[1] }).length > 0;
      return name === 'constructor' ? undefined : `if (true) return${returnsValue ? ` ${result}` : ''}; `;
    },
    fail: ({ parent }) => (parent?.is('Block', 'SwitchBody') ? 'null.reached; ' : 'null.reached ? null : '),
    negate: (condition) => `!(${condition})`,
    item: (node) => {
      if (
        node.is('JSXAttribute') ||
        (node.is('JSXElement', 'JSXEscape', 'JSXText') && node.parent?.is('JSXElement'))
      )
        return node.text.trim() ? { kind: 'statement', node, replacement: '' } : undefined;
      if (
        node.parent?.is('ConditionalExpression', 'BinaryExpression') &&
        !/Op$|^(as|satisfies|in|instanceof)$/.test(node.type)
      )
        return opposite('value', node);
      if (node.is('Spread') || !node.parent?.is('ObjectExpression', 'ArrayExpression', 'ArgList'))
        return undefined;
      if (!node.is('Property')) return opposite('value', node);
      const [key, value] = node.children;
      if (value && !key?.is('Spread'))
        return node.child('Block') ? undefined : opposite('value', node.children.at(-1));
      return { kind: 'statement', node, replacement: '...{}' };
    },
    damage: {
      ReturnStatement: ({ children: [, value] }) => opposite('result', value),
      ArrowFunction: (node) => !node.child('Block') && opposite('result', node.children.at(-1)),
      VariableDeclaration: (node) => opposite('value', node.child('Equals')?.next),
      ...each(
        ['ExpressionStatement', 'ThrowStatement'],
        (node): Damage | false =>
          !node.text.startsWith('super(') && { kind: 'statement', node, replacement: ';' },
      ),
    },
  };
}

const COMPONENT = /\.(vue|svelte)$/;

/** A component's text with either its scripts or all else left in place, and the rest blanked. */
function partOfComponent(text: string, part: 'scripts' | 'markup'): string {
  return text
    .split(/(?<=<script(?:\s(?:"[^"]{0,200}"|[^>"]){0,200})?>)([^]*?)(?=<\/script>)/)
    .map((piece, index) => ((index % 2 === 1) === (part === 'scripts') ? piece : piece.replace(/./g, ' ')))
    .join('');
}

export const language: Language = {
  parse: (text, path) =>
    (/\.[cm]?ts$/.test(path) || COMPONENT.test(path) ? TYPESCRIPT : WITH_JSX).parse(
      (COMPONENT.test(path) ? partOfComponent(text, 'scripts') : text).replace(UNKNOWN_TYPES, (type) =>
        ' '.repeat(type.length),
      ),
    ),
  markupOf: (text, path) => (COMPONENT.test(path) ? partOfComponent(text, 'markup') : undefined),
  types: {
    literals: [...STRINGS, 'Number', 'BooleanLiteral', 'null', 'RegExp'],
    variables: ['VariableName', 'this'],
    calls: ['CallExpression', 'NewExpression'],
    blocks: ['Block'],
    conditionals: ['IfStatement', 'ConditionalExpression', 'BinaryExpression', 'CatchClause', 'SwitchBody'],
    returns: ['ReturnStatement'],
    binary: ['BinaryExpression'],
  },

  functions: each(FUNCTIONS, functionAt),
  definitions: {
    ...each(
      ['FunctionDeclaration', 'ClassDeclaration', 'EnumDeclaration'],
      (node) => isTopLevel(node) && node.child(...NAMES),
    ),
    VariableDeclaration: (node) => isTopLevel(node) && !requireIn(node) && node.child(...NAMES),
    ...each(['MethodDeclaration', 'Property'], (node) => {
      const name = node.child('Block') && node.child('PropertyDefinition');
      return name?.text !== 'constructor' && name;
    }),
    AssignmentExpression: ({ first }) =>
      /^((module\.)?exports|[\w$]+\.prototype)\.[\w$]+$/.test(first?.chain ?? '') &&
      first?.child('PropertyName'),
  },
  // In `const { price } = item`, the name is also that of a property.
  bindings: {
    VariableDefinition: (node) =>
      !(node.parent?.is('PatternProperty') && node.parent.from === node.from) && node,
  },
  imports: {
    ...each(['ImportDeclaration', 'ExportDeclaration', 'DynamicImport'], (node) =>
      importOf(node, node.child('String')),
    ),
    VariableDeclaration: requireIn,
    CallExpression: (node) => node.first?.chain === 'require' && importOf(node, argumentsOf(node)[0]),
  },
  branches: {
    IfStatement: ({ children: [, condition, then] }) => condition?.first && { test: condition.first, then },
    ConditionalExpression: ({ children: [test, , then] }) => test && { test, then },
    CaseLabel: (node) => {
      const test = node.parent?.parent?.child('ParenthesizedExpression');
      return test && { test, labels: node.children.slice(1), then: afterLabels(node) };
    },
  },
  inert: {
    ...each(['TypeAliasDeclaration', 'InterfaceDeclaration', 'AmbientDeclaration', 'Hashbang'], () => true),
    ...each(['TypeAnnotation', 'TypePredicate', 'TypeParamList', 'TypeArgList'], () => true),
    // Casts: `as T`, `as const`, `satisfies T`, `value!` and `<T>value`.
    ...each([...TYPES, 'as', 'satisfies'], () => true),
    ...each(['const', 'LogicOp', '<', '>'], isCast),
    ...each(['FunctionDeclaration', 'MethodDeclaration'], (node) => !node.child('Block')),
    ExportDeclaration: (node) => /^export\s+(type|interface|declare|default\s+interface|\{)/.test(node.text),
    ExpressionStatement: ({ first }) => first?.is('String'),
    ...each(['Privacy', 'readonly', 'override', 'abstract', 'Optional'], () => true),
    PropertyDeclaration: (node) => !node.child('Equals', 'Decorator'),
  },
  logging: /^(this\.)?(console|_?log(ger)?|debug)(\.(log|trace|debug|info|warn|error|time|timeEnd))?\(\)$/,

  tests: { CallExpression: testAt },
  assertions: {
    CallExpression: (node) => {
      const callee = node.first?.chain ?? '';
      if (ASSERTION.test(callee)) return wholeChain(node, LINKS);
      // As in supertest's get(url).expect(200).expect(body).
      return callee.endsWith('.expect') && { from: node.first?.first?.to ?? node.from, to: node.to };
    },
    MemberExpression: (node) => node.child('PropertyName')?.text === 'should' && wholeChain(node, LINKS),
  },
  tautology: /^(expect(true|false|\d+)\.to\w+(\2)?|assert(\.ok)?(true|1)|t\.(ok|true)true)$/,
  vague: /\.(toBeDefined|toBeTruthy|not\.toBe(Null|Undefined))$/,
  testDetection:
    /^((process|import\.meta)\.env(\.|\[")((VITEST\w*|JEST_WORKER_ID|NODE_TEST_CONTEXT)\b|(NODE_ENV|MODE)("\])?[!=]==?"test")|typeof(jest|vi|describe|it)[!=]=|globalThis\.__vitest)/,

  markers: { MemberExpression: modifierAt, CallExpression: markersOfCall },
  commentMarkers: [
    {
      kind: 'coverage',
      pattern: directive('(?:istanbul|c8|v8) ignore(?! stop| end)|node:coverage (?:ignore|disable)'),
    },
    { kind: 'types', pattern: directive(String.raw`@ts-ignore|@ts-nocheck|\$FlowFixMe|\$FlowIgnore`) },
    // In a test this is an assertion: it fails if the line compiles.
    { kind: 'types', pattern: directive('@ts-expect-error'), only: 'source', named: /^.*\w{3}/ },
    {
      kind: 'lint',
      pattern: directive(
        String.raw`(?:(?:es|ox)lint-disable(?:-next-line|-line)?|biome-ignore(?:-all|-start)?|deno-lint-ignore(?:-file)?)(?![\w-])(?: +(?<rules>[@\w][\w/-]*(?:, *[@\w][\w/-]*)*))?`,
      ),
    },
    { kind: 'lint', pattern: directive(String.raw`eslint +(?<rules>[@\w/-]+): *\[?["']?(?:off|0)\b["']?`) },
    { kind: 'lint', pattern: directive('tslint:disable|jscpd:ignore-start|nosemgrep|NOSONAR') },
  ],

  mutation,
};
