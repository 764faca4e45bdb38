import { parser } from '@lezer/go';
import type { Damage, FunctionNode, Language, Marker } from './language.js';
import { each, unquoted, wholeChain, type Node } from './node.js';
import { retryMarker } from './retry.js';

/**
 * The grammar ends no statement after `true`, `false` or a block comment, and lacks `for range n`. The parser is
 * shown a number, a line comment and a plain condition in their places.
 */
function respelled(text: string): string {
  return text
    .replace(/\b(?:true|false)\b/g, (word) => '1'.repeat(word.length))
    .replace(/\/\*(?=[^*\n]{0,200}\*\/ *$)/gm, '//')
    .replace(/\bfor range /g, 'for       ');
}

const DECLARATIONS = ['FunctionDecl', 'MethodDecl'];
const FUNCTIONS = [...DECLARATIONS, 'FunctionLiteral'];

const nameOf = (node: Node): Node | undefined => node.child('DefName', 'FieldName');
const firstArgument = (call: Node): Node | undefined => call.child('Arguments')?.first;

/** What stands between a function's name and its body: its parameters, and its results if it has any. */
function signatureOf(node: Node): Node[] {
  return node.children
    .slice(node.is('MethodDecl') ? 3 : node.is('FunctionDecl') ? 2 : 1, -1)
    .filter((part) => !part.is('TypeParams'));
}

function functionAt(node: Node): FunctionNode | undefined {
  const body = node.child('Block');
  const receiver = node.is('MethodDecl') ? node.child('Parameters') : undefined;
  const owner = receiver?.find({ TypeName: ({ text }) => text })[0];
  return body && { node, name: nameOf(node)?.text, owner, parameters: signatureOf(node)[0], body };
}

function resultTypesOf(owner: Node | undefined): string[] {
  const results = owner && signatureOf(owner)[1];
  if (!results?.is('Parameters')) return results ? [results.text] : [];
  return results.children.flatMap(({ children }) => {
    const type = children.at(-1)?.text ?? '';
    return children.length > 1 ? children.slice(1).map(() => type) : type;
  });
}

const zeroValues = (types: string[]): string => types.map((type) => `*new(${type})`).join(', ');

/** An expression of the same type as `value`, and never equal to it. */
function otherThan({ text }: Node, type: string | undefined): string | undefined {
  if (type === 'bool') return `!(${text})`;
  if (type === 'string') return `(${text}) + "x"`;
  if (/^(u?int\d*|float\d+|time\.Duration)$/.test(type ?? '')) return `(${text}) + 1`;
  return type === 'error' && text === 'nil' ? 'struct{ error }{}' : undefined;
}

function damageOfReturn(node: Node): Damage | undefined {
  const types = resultTypesOf(node.ancestors.find((above) => above.is(...FUNCTIONS)));
  const values = node.children.slice(1);
  const failure = types.at(-1) === 'error' && values.at(-1)?.text !== 'nil';
  const [value, replacement] = [values[0], values[0] && otherThan(values[0], types[0])];
  if (value && replacement && values.length === types.length && !failure)
    return { kind: 'result', node: value, replacement };
  if (values.every(({ text }) => text === 'nil')) return undefined;
  return { kind: 'result', node, replacement: `if true { return ${zeroValues(types)} }; ${node.text}` };
}

/** Go would miss the return after a `panic` that is gone, and allows no block in the head of an `if` or a `for`. */
function leftOut(node: Node): Damage | undefined {
  if (node.text.startsWith('panic(') || !node.parent?.is('Block', 'SwitchBlock', 'SelectBlock'))
    return undefined;
  return { kind: 'statement', node, replacement: `if false { ${node.text} }` };
}

/** The type that an expression spells out, as `make([]int, 3)` does. */
function evidentType(node: Node): string | undefined {
  if (node.is('TypedLiteral')) return node.first?.text.includes('...') ? undefined : node.first?.text;
  if (/^(errors\.New|fmt\.Errorf)\(/.test(node.text) && node.first?.is('SelectorExpr')) return 'error';
  return node.first?.text === 'make' ? firstArgument(node)?.text : undefined;
}

/** The zero value in place of what is declared. With no type at hand, there is no way to write it. */
function zeroed({ children }: Node): Damage | undefined {
  const last = children.at(-1);
  const node = last?.is('VarSpec') ? last.children.at(-1) : last;
  const type = node && evidentType(node);
  if (!type) return undefined;
  return { kind: 'value', node, replacement: `func() (_ ${type}) { _ = ${node.text}; return }()` };
}

/** The parser also takes `true` and `false` for numbers. */
function otherNumber(node: Node): Damage {
  const replacement = /^[tf]/.test(node.text) ? `!${node.text}` : `(${node.text} + 1)`;
  return { kind: 'value', node, replacement };
}

function markerOfCall(call: Node): Marker | undefined {
  const [node, quote] = [call.first ?? call, call.first?.chain ?? ''];
  if (/^(t|tb|\w+\.T\(\))\.Skip(f|Now)?$/.test(quote)) return { kind: 'skip', node, quote, only: 'tests' };
  if (quote === 'FlakeAttempts') return retryMarker(node, quote, firstArgument(call))[0];
  if (!/^[FXP](It|Describe|Context|When|Entry)$/.test(quote) || !firstArgument(call)?.is('String'))
    return undefined;
  return { kind: quote.startsWith('F') ? 'focus' : 'skip', node, quote, only: 'tests' };
}

const directive = (pattern: string): RegExp => new RegExp(String.raw`(?<=^\W{0,80})(?:${pattern})`, 'g');

export const language: Language = {
  parse: (text) => parser.parse(respelled(text)),
  types: {
    literals: ['String', 'Rune', 'Number', 'Nil'],
    variables: ['VariableName'],
    calls: ['CallExpr'],
    blocks: ['Block'],
    conditionals: ['IfStatement', 'SwitchBlock', 'SelectBlock'],
    returns: ['ReturnStatement'],
    binary: ['BinaryExp'],
  },

  functions: each(FUNCTIONS, functionAt),
  definitions: {
    ...each(DECLARATIONS, nameOf),
    ...each(
      ['TypeSpec', 'VarSpec', 'ConstSpec'],
      (node) => !node.ancestors.some((above) => above.is('Block')) && nameOf(node),
    ),
  },
  bindings: { DefName: (node) => node },
  // A package is a folder, and no import names a file.
  imports: { ImportDecl: (node) => ({ node, modules: [] }) },
  branches: {
    IfStatement: (node) => {
      const then = node.child('Block');
      const test = then && node.children.findLast(({ to }) => to <= then.from);
      return test && { test, then };
    },
    Case: (node) => {
      const statement = node.parent?.parent;
      if (!statement?.is('SwitchStatement') || node.next?.is('Case')) return undefined;
      const [subject, labels, then] = [statement.children.at(-2), node.children.slice(1), node.next];
      if (subject && !subject.is('switch', 'VarDecl')) return { test: subject, labels, then };
      return labels.map((test) => ({ test, then }));
    },
  },
  // A struct's tags decide how it is encoded.
  inert: { PackageClause: () => true, TypeDecl: (node) => node.find({ String: () => true }).length === 0 },
  uncounted: {
    ...each(['TypeDecl', 'ConstDecl'], () => true),
    VarDecl: (node) => node.parent?.is('SourceFile') && !/\bfunc\b/.test(node.text),
  },
  logging: /^(\w+\.)?(s?log|logger|klog|logrus)\.(\w+\(\)\.)*(Print|Trace|Debug|Info|Warn|Error|Log)\w*\(\)/i,

  tests: {
    ...each(DECLARATIONS, (node) => {
      const name = nameOf(node)?.text ?? '';
      return /^(Test|Fuzz|Example)/.test(name) && { node, name, group: false };
    }),
    CallExpr: (node) =>
      /^([ts]\.Run|[FXP]?It)$/.test(node.first?.chain ?? '') && {
        node,
        name: unquoted(firstArgument(node)?.text ?? ''),
        group: false,
      },
  },
  assertions: {
    CallExpr: (node) => {
      const callee = node.first?.chain ?? '';
      if (/(^|\.)(tb?\.(Error|Fatal|Fail)\w*|(assert|require|is|qt)\.(?!New$)[A-Z]\w*)$/.test(callee))
        return node;
      const isHelper = /(^|\.)(Expect|(assert|check|verify)[A-Z]\w*)$/.test(callee);
      // One whose result is kept leaves the asserting to its caller.
      return (
        isHelper &&
        !node.parent?.is('VarDecl', 'Assignment') &&
        wholeChain(node, ['CallExpr', 'SelectorExpr'])
      );
    },
  },
  tautology: /^(assert|require)\.Truettrue$/,
  vague: /^(assert|require)\.NotNil/,
  testDetection: /^(testing\.Testing\(\)|flag\.Lookup\("test\.|strings\.\w+\(os\.Args\[0\],"[._]test)/,

  markers: { CallExpr: markerOfCall },
  commentMarkers: [
    { kind: 'coverage', pattern: directive(String.raw`coverage[-:]ignore|notest\b`) },
    // A build constraint leaves a file's tests out without a word in any report.
    { kind: 'skip', pattern: /(?<=^\/\/)go:build .*/g, only: 'tests', conditional: true },
    { kind: 'lint', pattern: directive(String.raw`nolint\b(?:: ?(?<rules>[\w-]+(?:, ?[\w-]+)*))?`) },
    { kind: 'lint', pattern: directive(String.raw`lint:(?:file-)?ignore +(?<rules>[\w,]+)`) },
    { kind: 'lint', pattern: directive(String.raw`revive:disable|nosec\b|nosemgrep|NOSONAR`) },
  ],

  mutation: () => ({
    leave: ({ node }, _, result = zeroValues(resultTypesOf(node))) => `if true { return ${result} }; `,
    fail: () => 'if true { panic(0) }; ',
    negate: (condition) => `!(${condition})`,
    item: (node) =>
      node.is('Element') ? { kind: 'statement', node, replacement: '', takesComma: true } : undefined,
    damage: {
      ReturnStatement: damageOfReturn,
      ...each(['VarDecl', 'VarSpec'], zeroed),
      Number: otherNumber,
      ...each(['ExprStatement', 'Assignment', 'IncDecStatement', 'SendStatement', 'DeferStatement'], leftOut),
    },
  }),
};
