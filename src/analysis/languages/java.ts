import { parser } from '@lezer/java';
import type { Branch, Damage, FunctionNode, Language, Marker } from './language.js';
import { afterLabels, each, wholeChain, type Node } from './node.js';

/**
 * The grammar stumbles over `List<List<A>>`, and over names that are also the words of a module's declaration. The
 * parser is shown the type without its arguments, and the name in capitals.
 */
function respelled(text: string): string {
  return text
    .replace(/(?<=\b[A-Z]\w{0,80})<[\w ,.?&[\]<>]{1,300}>/g, (type) =>
      type.split('<').length === type.split('>').length ? ' '.repeat(type.length) : type,
    )
    .replace(/\b(?:to|with|opens?|module|requires|exports|uses|provides|transitive)\b/g, (word) =>
      word.toUpperCase(),
    );
}

const ANNOTATIONS = ['Annotation', 'MarkerAnnotation'];
const CLASSES = ['ClassDeclaration', 'InterfaceDeclaration', 'EnumDeclaration', 'RecordDeclaration'];

const nameOf = (node: Node): Node | undefined => node.child('Definition');
const methodOf = (call: Node): string => call.child('MethodName')?.text ?? '';
/** Without its package. */
const annotationName = ({ first }: Node): string => first?.text.split('.').at(-1) ?? '';

function isTest(method: Node): boolean {
  const modifiers = method.child('Modifiers')?.children ?? [];
  const annotations = modifiers.filter((modifier) => modifier.is(...ANNOTATIONS)).map(annotationName);
  // JUnit 3 goes by the name.
  if (annotations.length === 0) return /^public\s+void\s+test\w*\(\)/.test(method.text);
  return annotations.some((name) =>
    /^((Parameterized|Repeated)?Test|Test(Factory|Template)|Property|Theory)$/.test(name),
  );
}

function functionAt(node: Node): FunctionNode | undefined {
  const [body, holder] = [node.child('Block', 'ConstructorBody'), node.parent?.parent];
  const owner = holder && nameOf(holder)?.text;
  return body && { node, name: nameOf(node)?.text, owner, parameters: node.child('FormalParameters'), body };
}

function markerAt(annotation: Node): Marker | undefined {
  const [name, values] = [annotationName(annotation), annotation.child('AnnotationArgumentList')?.text ?? ''];
  const marker = { node: annotation.first ?? annotation, quote: `@${name}` };
  if (/^(Disabled|Ignore)$/.test(name)) return { kind: 'skip', ...marker, only: 'tests' };
  if (/^(En|Dis)abled(If|On|For|In)/.test(name)) return { kind: 'skip', ...marker, conditional: true };
  if (name === 'Test' && /\benabled\s*=\s*false/.test(values))
    return { kind: 'skip', ...marker, quote: '@Test(enabled = false)' };
  // JaCoCo leaves out whatever has an annotation with this word in its name.
  if (name.includes('Generated')) return { kind: 'coverage', ...marker, only: 'source' };
  if (!/^Suppress(FB)?Warnings$|^SuppressLint$/.test(name)) return undefined;
  return {
    kind: 'lint',
    ...marker,
    rules: values
      .replace(/justification[^]*/, '')
      .match(/(?<=")[\w.:-]+(?=")/g)
      ?.join(),
  };
}

function assumptionAt(call: Node): Marker | undefined {
  const [node, quote] = [call.child('MethodName'), methodOf(call)];
  if (!node || !(/^assum(e[A-Z]|ingThat)/.test(quote) || call.chain === 'Assumptions.abort()'))
    return undefined;
  const never = /^(assumeTrue\(false|assumeFalse\(true|abort)\b/.test(call.source.slice(node.from, call.to));
  return { kind: 'skip', node, quote, only: 'tests', conditional: !never };
}

function caseAt(label: Node): Branch | undefined {
  const test = label.ancestors.find((above) => above.type.startsWith('Switch') && above.first?.is('switch'))
    ?.first?.next;
  const then = label.parent?.is('SwitchRule') ? label.next?.first : afterLabels(label);
  return test && { test, labels: label.children.slice(1), then };
}

function zeroOf(method: Node): string {
  const type = method.child('void', 'PrimitiveType')?.text;
  if (type === undefined) return ' null';
  return type === 'void' ? '' : type === 'boolean' ? ' false' : ` (${type}) 0`;
}

export const language: Language = {
  parse: (text) => parser.parse(respelled(text)),
  types: {
    literals: [
      'StringLiteral',
      'TextBlock',
      'CharacterLiteral',
      'IntegerLiteral',
      'FloatingPointLiteral',
      'BooleanLiteral',
      'null',
    ],
    variables: ['Identifier', 'this'],
    calls: ['MethodInvocation'],
    blocks: ['Block', 'ConstructorBody'],
    conditionals: ['IfStatement', 'TernaryExpression', 'CatchClause', 'SwitchBlock'],
    returns: ['ReturnStatement'],
    binary: ['BinaryExpression'],
  },

  functions: each(['MethodDeclaration', 'ConstructorDeclaration'], functionAt),
  definitions: {
    ...each([...CLASSES, 'MethodDeclaration'], nameOf),
    VariableDeclarator: (node) => node.parent?.is('FieldDeclaration') && nameOf(node),
  },
  bindings: { Definition: (node) => node },
  imports: {
    ImportDeclaration: (node) => ({
      node,
      modules: [node.child('ScopedIdentifier')?.text.replaceAll('.', '/') ?? ''],
    }),
  },
  branches: {
    IfStatement: ({ children: [, condition, then] }) => condition?.first && { test: condition.first, then },
    TernaryExpression: ({ children: [test, , then] }) => test && { test, then },
    SwitchLabel: caseAt,
  },
  uncounted: each(ANNOTATIONS, () => true),
  inert: {
    ...each(['PackageDeclaration', 'ModuleDeclaration', 'AnnotationTypeDeclaration'], () => true),
    ...each(ANNOTATIONS, (node) =>
      /^(Override|Suppress\w+|Deprecated|Nullable|Non[Nn]ull|FunctionalInterface)$/.test(
        annotationName(node),
      ),
    ),
    ...each(
      ['InterfaceDeclaration', 'MethodDeclaration'],
      (node) => node.find({ Block: () => true }).length === 0,
    ),
  },
  logging: /^(this\.)?(log|logger)\.(trace|debug|info|warn|warning|error|fine|severe|log)\(\)$/i,

  tests: {
    MethodDeclaration: (node) => isTest(node) && { node, name: nameOf(node)?.text ?? '', group: false },
    ClassDeclaration: (node) =>
      node.find({ MethodDeclaration: isTest }).length > 0 && {
        node,
        name: nameOf(node)?.text ?? '',
        group: true,
      },
  },
  assertions: {
    MethodInvocation: (node) =>
      /^(assert\w*|verify\w*|fail|andExpect)$/.test(methodOf(node)) && {
        from: node.child('MethodName')?.from ?? node.from,
        to: wholeChain(node, ['MethodInvocation']).to,
      },
    AssertStatement: (node) => node,
  },
  tautology: /^(assertTruetrue|assertFalsefalse|asserttrue|assertEquals(\d+)\2|assertThattrue\.isTrue)$/,
  vague: /^assertNotNull|\.isNotNull$/,
  testDetection:
    /^(Class\.forName\("org\.(junit|testng)|[\w.()]+\.(startsWith|contains)\("org\.junit|System\.getProperty\("surefire)/,

  markers: { ...each(ANNOTATIONS, markerAt), MethodInvocation: assumptionAt },
  commentMarkers: [{ kind: 'lint', pattern: /(?<=^\W{0,80})(?:NOSONAR|NOPMD|CHECKSTYLE[:.]OFF|nosemgrep)/g }],

  mutation: () => ({
    leave: ({ node }, _, result) =>
      node.is('MethodDeclaration') ? `if (true) return${result ? ` ${result}` : zeroOf(node)}; ` : undefined,
    fail: () => 'if (true) throw new Error(); ',
    negate: (condition) => `!(${condition})`,
    damage: {
      // Leaving out an assignment could leave a variable with no value, which does not compile.
      ExpressionStatement: (node): Damage | undefined =>
        node.first?.is('MethodInvocation', 'UpdateExpression') && node.parent?.is('Block', 'ConstructorBody')
          ? { kind: 'statement', node, replacement: `if (false) ${node.text}` }
          : undefined,
    },
  }),
};
