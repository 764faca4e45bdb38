// What the analysis knows of a language. Each `Reader` maps types of node in its grammar to what they are.
import type { Tree } from '@lezer/common';
import type { Node, Reader } from './node.js';

export interface Language {
  parse: (text: string, path: string) => Tree;
  /** Types of node. */
  types: {
    literals: string[];
    variables: string[];
    calls: string[];
    blocks: string[];
    /** Those whose insides run only sometimes. */
    conditionals: string[];
    returns: string[];
    /** An operator between two operands. */
    binary: string[];
  };

  functions: Reader<FunctionNode>;
  /** What a test could use. Each is the node of a name, inside the node that defines it. */
  definitions: Reader<Node>;
  /** The names that a function gives to its parameters and variables. */
  bindings: Reader<Node>;
  imports: Reader<Import>;
  branches: Reader<Branch>;
  /** True for what never runs, such as a type. Imports need no mention. */
  inert: Reader<true>;
  /** True for what decides behaviour but has no line in a coverage report, such as a constant in Go. */
  uncounted?: Reader<true>;
  /** For a file that is only partly in the language: its text with that part blanked. */
  markupOf?: (text: string, path: string) => string | undefined;
  /** Matches the `chain` of a call that only logs. */
  logging: RegExp;

  tests: Reader<TestNode>;
  /** Matches a source file that may hold tests beside its code. */
  inlineTests?: RegExp;
  assertions: Reader<Pick<Node, 'from' | 'to'>>;
  /** Matches an assertion, with its spaces, quotes and brackets removed, that cannot fail. */
  tautology: RegExp;
  /** Matches one, written the same way, that asks only whether there is a value. */
  vague: RegExp;
  /** Matches the start of an expression, with no spaces and `"` for quotes, that asks whether tests are running. */
  testDetection: RegExp;

  markers: Reader<Marker>;
  commentMarkers: CommentMarker[];

  mutation: (path: string) => Mutation;
}

/** How to damage code so that it still compiles. Old code stays where it keeps variables and imports in use. */
export interface Mutation {
  /** What to put before a statement of `owner` to return at once, with `result` if that is given. */
  leave: (owner: FunctionNode, statement: Node, result?: string) => string | undefined;
  /** What to put before a statement, or before a body that is one expression, to throw there. */
  fail: (node: Node) => string;
  negate: (condition: string) => string;
  damage: Reader<Damage>;
  /** Damages one argument, property or element, where the statement around it has lines that did not change. */
  item?: (node: Node) => Damage | undefined;
  /** A first line that a mutant needs. */
  heading?: string;
}

export interface FunctionNode {
  node: Node;
  /** Absent for a callback. */
  name?: string;
  /** The class or type whose method it is. */
  owner?: string;
  parameters?: Node;
  body: Node;
}

export interface Import {
  node: Node;
  /** The project's own modules that it may name: `./cart`, or the end of a path, such as `shop/cart`. */
  modules: string[];
}

/** One arm of an `if`, a conditional expression or a `switch`. */
export interface Branch {
  /** The condition, or the subject that `labels` are compared with. */
  test: Node;
  labels?: Node[];
  then: Node | undefined;
}

export interface TestNode {
  /** With its decorators and its table of cases. */
  node: Node;
  name: string;
  /** A group of tests, such as `describe` or a class. */
  group: boolean;
}

export type MarkerKind = 'focus' | 'skip' | 'retry' | 'coverage' | 'types' | 'lint';

export interface Marker {
  kind: MarkerKind;
  /** It is reported on this node's last line. */
  node: Node;
  quote: string;
  /** Where it counts, if not in every file. */
  only?: 'tests' | 'source';
  /** It takes a condition, as a test for one platform does. */
  conditional?: boolean;
  /** The linter's rules that it silences, separated by commas. With none, it silences them all. */
  rules?: string;
  /** How often a retry runs a failed test again. */
  times?: number;
}

export interface CommentMarker extends Pick<Marker, 'kind' | 'only' | 'conditional'> {
  /** Global, and sought in each comment. The match is what a finding quotes, and may have a group `rules`. */
  pattern: RegExp;
  /** Matches its line, or one that opens a block around it, where it hides nothing. */
  harmless?: RegExp;
  /** Matches the rest of the comment, where that says which error is suppressed. */
  named?: RegExp;
}

export interface Damage {
  /** A result changed, a statement left out, or an assigned value changed. */
  kind: 'result' | 'statement' | 'value';
  node: Node;
  /** The comma after the node goes with it. */
  takesComma?: boolean;
  replacement: string;
}
