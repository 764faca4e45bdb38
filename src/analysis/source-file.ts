import type { FileVersion, Span } from '../engine/model/diff.js';
import { isTestFile } from '../engine/model/paths.js';
import type { Language, TestNode } from './languages/language.js';
import { Node, unquoted } from './languages/node.js';
import { countWhile, fingerprint, TextFile } from './text-file.js';

export interface Lines {
  line: number;
  endLine: number;
}

/** A test or a group of tests. */
export interface TestBlock extends TestNode, Lines {
  /** The test or group that holds it. */
  outer?: TestBlock;
}

export interface Definition extends Lines {
  name: string;
  node: Node;
}

export interface Token {
  /** A string is in double quotes, whichever it was written with. */
  text: string;
  line: number;
  /** `other` is a keyword, an operator or a bracket. */
  kind: 'name' | 'literal' | 'other';
  node: Node;
}

// These keep the work in proportion to the size of a file, however it is written.
const LONGEST_FINGERPRINT = 500;
const DEEPEST_TEST = 16;

/** A changed file in a known language. It is parsed when something is first asked of its tree. */
export class SourceFile extends TextFile {
  readonly isTest: boolean;
  private readonly cache = new Map<string, unknown>();

  constructor(
    version: FileVersion & { text: string },
    spans: Span[],
    readonly language: Language,
  ) {
    super(version, spans);
    this.isTest = isTestFile(this.path);
  }

  get root(): Node {
    return this.once('root', () => new Node(this.language.parse(this.text, this.path).topNode, this.text));
  }

  get mayHoldTests(): boolean {
    return this.once(
      'mayHoldTests',
      () => this.isTest || this.language.inlineTests?.test(this.text) === true,
    );
  }

  /** In the order of the file, each before those that it holds. */
  get tests(): TestBlock[] {
    return this.once('tests', () => {
      const around: TestBlock[] = [];
      return (this.mayHoldTests ? this.root.find(this.language.tests) : []).flatMap((test) => {
        while (around.at(-1)?.node.holds(test.node) === false) around.pop();
        if (around.length === DEEPEST_TEST) return [];
        const block = { ...test, ...this.linesOf(test.node), outer: around.at(-1) };
        around.push(block);
        return block;
      });
    });
  }

  get definitions(): Definition[] {
    return this.once('definitions', () =>
      this.root.find(this.language.definitions).map((name) => {
        const node = name.parent ?? name;
        return { name: name.text, node, line: this.lineAt(name.from), endLine: this.linesOf(node).endLine };
      }),
    );
  }

  /** The outermost statements and comments that lie on a changed line. Most of a file need not be searched. */
  get changedParts(): Node[] {
    return this.once('changedParts', () =>
      this.root.parts.filter(({ from, to }) => this.hasChange(this.lineAt(from), this.lineAt(to))),
    );
  }

  linesOf({ from, to }: Pick<Node, 'from' | 'to'>): Lines {
    // A Python block takes in the line ends that follow it.
    let end = to - 1;
    while (end > from && /\s/.test(this.text.charAt(end))) end--;
    return { line: this.lineAt(from), endLine: this.lineAt(Math.max(from, end)) };
  }

  /** The innermost test or group that holds this place in the text. */
  testAt(offset: number): TestBlock | undefined {
    const { tests } = this;
    let test = tests[countWhile(tests.length, (index) => (tests[index]?.node.from ?? 0) <= offset) - 1];
    while (test && test.node.to <= offset) test = test.outer;
    return test;
  }

  /** The code of a node, free of all that a formatter may change. `skips` leaves out a node and its insides. */
  tokensOf(top: Node, skips: (node: Node) => boolean = () => false): Token[] {
    const { literals, blocks } = this.language.types;
    const tokens: Token[] = [];
    const add = (text: string, kind: Token['kind'], node: Node, at = node.from): unknown =>
      tokens.push({ text, kind, line: this.lineAt(at), node });
    top.walk(
      (node) => {
        if (node.isComment || node.is(',', ';') || skips(node)) return false;
        const isLiteral = node.is(...literals) && (node.isLeaf || !node.text.includes('{'));
        if (isLiteral) add(canonical(node.text), 'literal', node);
        else if (node.is(...literals)) add(canonical(node.text), 'other', node);
        else if (node.isLeaf && node.to > node.from)
          add(node.text, /(Name|Definition|Identifier)$/.test(node.type) ? 'name' : 'other', node);
        return !isLiteral;
      },
      // Where a block ends is all that Python's indentation says.
      (node) => node.is(...blocks) && add('', 'other', node, node.to - 1),
    );
    return tokens;
  }

  /** The tokens that can run: no imports and no types. */
  runningTokensOf(top: Node, skips: (node: Node) => boolean = () => false): Token[] {
    const { inert, imports, types } = this.language;
    const isImport = (node: Node): boolean => !node.is(...types.calls) && node.read(imports).length > 0;
    return this.tokensOf(top, (node) => node.read(inert).length > 0 || isImport(node) || skips(node));
  }

  /** The names that the code on these lines uses or defines. */
  namesOn({ line, endLine }: Lines): string[] {
    const byLine = this.once('names', () => {
      const names = this.lines.map((): string[] => []);
      for (const token of this.tokensOf(this.root))
        if (token.kind === 'name') names[token.line - 1]?.push(token.text);
      return names;
    });
    return byLine.slice(line - 1, endLine).flat();
  }

  /** The text with its comments blanked, so that all else keeps its place. */
  get code(): string {
    return this.once('code', () => {
      let code = '';
      for (const { from, text } of this.root.comments)
        code += this.text.slice(code.length, from) + text.replace(/[^\n]/g, ' ');
      return code + this.text.slice(code.length);
    });
  }

  override get codeLines(): string[] {
    return this.once('codeLines', () => this.code.split('\n'));
  }

  fingerprintOf(line: number): string {
    const prints = this.once('prints', () =>
      this.codeLines.map((code) => fingerprint(code).slice(0, LONGEST_FINGERPRINT)),
    );
    return prints[line - 1] ?? '';
  }

  private once<Value>(key: string, make: () => Value): Value {
    if (!this.cache.has(key)) this.cache.set(key, make());
    return this.cache.get(key) as Value;
  }
}

/** The names of a test's groups, and then its own. */
export function namesOf(test: TestBlock): string[] {
  return [...(test.outer ? namesOf(test.outer) : []), test.name];
}

function canonical(literal: string): string {
  if (/^\d/.test(literal)) return literal.toLowerCase().replaceAll('_', '');
  const content = unquoted(literal);
  return content === literal ? literal : `"${content}"`;
}
