import { parser } from '@lezer/rust';
import type { Branch, Damage, Language, Marker, TestNode } from './language.js';
import { each, type Node } from './node.js';

const nameOf = (node: Node): Node | undefined => node.child('BoundIdentifier', 'TypeIdentifier');
const attributed = (node: Node): Node => (node.parent?.is('AttributeItem') ? node.parent : node);

/** Such as `cfg(test)`, with no spaces. */
function attributesOf(node: Node): string[] {
  return attributed(node).children.flatMap((child) => (child.is('Attribute') ? contentOf(child) : []));
}

function contentOf(attribute: Node): string {
  return attribute.child('MetaItem')?.text.replace(/\s+/g, '') ?? '';
}

const testWith =
  (attribute: RegExp, group: boolean) =>
  (node: Node): TestNode | false =>
    attributesOf(node).some((text) => attribute.test(text)) && {
      node: attributed(node),
      name: nameOf(node)?.text ?? '',
      group,
    };

const testAt = testWith(/^(\w+::)*(test|rstest|test_case|wasm_bindgen_test|quickcheck)\b/, false);

function markerAt(node: Node): Marker | undefined {
  const content = contentOf(node);
  const [, condition, name = '', rules] = /^(cfg_attr\(.*,)?(\w+)(?:\((.*?)\))?/.exec(content) ?? [];
  const item = node.parent?.child('FunctionItem');
  const marker = { node, quote: `#[${content.replace(/=".*"$/, '').slice(0, 80)}]` };
  if (name === 'ignore') return { kind: 'skip', ...marker, conditional: condition !== undefined };
  if (/^(coverage\(off|no_coverage|cfg\(not\(tarpaulin)/.test(content.slice(condition?.length)))
    return { kind: 'coverage', ...marker };
  if (name === 'allow' || name === 'expect')
    return { kind: 'lint', ...marker, rules: rules?.replace(/,?reason=.*/, '') };
  // A new test may well expect a panic, or be for one platform.
  if (/^(should_panic|cfg)$/.test(name) && item && testAt(item))
    return { kind: 'skip', ...marker, conditional: true };
  return undefined;
}

function armAt(node: Node): Branch | undefined {
  const [test, [label, ...rest]] = [node.parent?.parent?.first?.next, node.children];
  return test && label && { test, labels: [label], then: rest.at(-1) };
}

export const language: Language = {
  parse: (text) => parser.parse(text),
  types: {
    literals: ['String', 'RawString', 'Char', 'Integer', 'Float', 'Boolean'],
    variables: ['Identifier', 'self'],
    calls: ['CallExpression', 'MacroInvocation'],
    // A block's value is its last expression, which the grammar wraps in a statement.
    blocks: ['Block', 'ExpressionStatement'],
    conditionals: ['IfExpression', 'MatchArm'],
    returns: ['ReturnExpression'],
    binary: ['BinaryExpression'],
  },

  functions: {
    FunctionItem: (node) => {
      const [body, holder] = [node.child('Block'), attributed(node).parent?.parent];
      const type = holder?.is('ImplItem')
        ? holder.children.findLast((part) => /Type(Identifier)?$/.test(part.type))
        : undefined;
      return (
        body && {
          node,
          name: nameOf(node)?.text,
          owner: type?.chain,
          parameters: node.child('ParamList'),
          body,
        }
      );
    },
  },
  definitions: each(
    ['FunctionItem', 'StructItem', 'EnumItem', 'TraitItem', 'ConstItem', 'StaticItem'],
    nameOf,
  ),
  bindings: { BoundIdentifier: (node) => node },
  imports: { UseDeclaration: (node) => ({ node, modules: [] }) },
  branches: {
    IfExpression: ({ children: [, test, then] }) => test && !test.is('LetDeclaration') && { test, then },
    MatchArm: armAt,
  },
  uncounted: each(['ConstItem', 'StaticItem'], () => true),
  inert: {
    ...each(['StructItem', 'EnumItem', 'TypeItem', 'Attribute', 'InnerAttribute'], () => true),
    ...each(
      ['ModItem', 'TraitItem', 'ImplItem', 'FunctionItem'],
      (node) => node.find({ Block: () => true }).length === 0,
    ),
  },
  logging: /^((log|tracing)::)?(trace|debug|info|warn|error|dbg|eprintln)!/,

  tests: { FunctionItem: testAt, ModItem: testWith(/^cfg\((all\()?test\b/, true) },
  inlineTests: /#\[[\w:(]*test/,
  assertions: {
    MacroInvocation: (node) =>
      /^(\w+::)*((debug_|prop_)?assert\w*|panic|unreachable)$/.test(node.first?.chain ?? '') && node,
    CallExpression: (node) =>
      /(^|\.|::)(assert|check_|verify_)\w*$|\.(unwrap|expect)_err$/.test(node.first?.chain ?? '') && node,
  },
  tautology: /^assert(!true|_eq!(\d+|true)\2)$/,
  vague: /^assert!.*\.is_(some|ok)$/,
  testDetection: /^cfg!\((not\()?test\)/,

  markers: each(['Attribute', 'InnerAttribute'], markerAt),
  commentMarkers: [{ kind: 'coverage', pattern: /(?<=^\W{0,80})(?:LCOV|GRCOV)_EXCL_(?:LINE|START)/g }],

  mutation: () => ({
    leave: (_owner, _statement, result = 'Default::default()') => `if true { return ${result}; } `,
    fail: () => 'if true { panic!(); } ',
    negate: (condition) => `!(${condition})`,
    damage: {
      ExpressionStatement: (node): Damage | undefined =>
        node.text.endsWith(';') && node.first?.is('CallExpression', 'AssignmentExpression')
          ? { kind: 'statement', node, replacement: `if false { ${node.text} }` }
          : undefined,
    },
  }),
};
