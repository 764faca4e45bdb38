import type { SyntaxNode } from '@lezer/common';

/** By type of node, what to make of it: nothing, one thing or several. */
export type Reader<Found> = Record<string, (node: Node) => Found | Found[] | false | undefined>;

const LONGEST_CHAIN = 20;
const LONGEST_LINK = 100;

/** A node of a Lezer tree, with its text. Half-written code gives a tree too, so any child may be absent. */
export class Node {
  constructor(
    private readonly syntax: SyntaxNode,
    readonly source: string,
  ) {}

  get type(): string {
    return this.syntax.name;
  }

  get from(): number {
    return this.syntax.from;
  }

  get to(): number {
    return this.syntax.to;
  }

  get text(): string {
    return this.source.slice(this.from, this.to);
  }

  get isComment(): boolean {
    return this.type.endsWith('Comment');
  }

  get isError(): boolean {
    return this.syntax.type.isError;
  }

  get isLeaf(): boolean {
    return this.syntax.firstChild === null;
  }

  get parent(): Node | undefined {
    return this.syntax.parent ? new Node(this.syntax.parent, this.source) : undefined;
  }

  /** Without punctuation and comments, as are `next` and `children`. */
  get first(): Node | undefined {
    return this.onwardFrom(this.syntax.firstChild);
  }

  get next(): Node | undefined {
    return this.onwardFrom(this.syntax.nextSibling);
  }

  get children(): Node[] {
    const children: Node[] = [];
    for (let child = this.first; child; child = child.next) children.push(child);
    return children;
  }

  /** Its children, with punctuation and comments. */
  get parts(): Node[] {
    const parts: Node[] = [];
    for (let part = this.syntax.firstChild; part; part = part.nextSibling)
      parts.push(new Node(part, this.source));
    return parts;
  }

  /** At any depth. */
  get comments(): Node[] {
    const comments: Node[] = [];
    this.walk((node) => !node.isComment || !comments.push(node));
    return comments;
  }

  /** How many levels it has, with its own. */
  get height(): number {
    let [depth, height] = [0, 0];
    this.syntax.cursor().iterate(
      () => void (height = Math.max(height, ++depth)),
      () => depth--,
    );
    return height;
  }

  /** Innermost first. */
  get ancestors(): Node[] {
    const ancestors: Node[] = [];
    for (let node = this.parent; node; node = node.parent) ancestors.push(node);
    return ancestors;
  }

  /** A chain of names and calls without its arguments: `it.each<Row>([1, 2]).only` gives `it.each().only`. */
  get chain(): string {
    let [node, chain] = [this.syntax, ''];
    for (let links = 0; node.firstChild?.from === node.from; links++) {
      if (links === LONGEST_CHAIN) return `…${chain}`;
      chain = this.linksAfter(node.firstChild) + chain;
      node = node.firstChild;
    }
    return this.clipped(node.from, node.to) + chain;
  }

  is(...types: string[]): boolean {
    return types.includes(this.type);
  }

  child(...types: string[]): Node | undefined {
    let child = this.first;
    while (child && !child.is(...types)) child = child.next;
    return child;
  }

  holds({ from, to }: Node): boolean {
    return this.from <= from && to <= this.to;
  }

  /** The innermost node that starts at or holds `offset`. */
  at(offset: number): Node {
    return new Node(this.syntax.resolve(offset, 1), this.source);
  }

  /** Visits this node and all below it, in the order of the text. `enter` returns false to skip a node's insides. */
  walk(enter: (node: Node) => unknown, leave?: (node: Node) => void): void {
    this.syntax
      .cursor()
      .iterate(
        ({ node }) => enter(new Node(node, this.source)) !== false,
        leave && (({ node }) => leave(new Node(node, this.source))),
      );
  }

  /** What the reader makes of this node. */
  read<Found>(reader: Reader<Found>): Found[] {
    const found = Object.hasOwn(reader, this.type) && reader[this.type]?.(this);
    if (found === false || found === undefined) return [];
    return Array.isArray(found) ? found : [found];
  }

  /** What the reader makes of this node and all below it. */
  find<Found>(reader: Reader<Found>): Found[] {
    const found: Found[] = [];
    this.walk((node) => {
      for (const item of node.read(reader)) found.push(item);
    });
    return found;
  }

  private onwardFrom(start: SyntaxNode | null): Node | undefined {
    let node = start;
    while (node && /^\W|Comment$/.test(node.name)) node = node.nextSibling;
    return node ? new Node(node, this.source) : undefined;
  }

  private linksAfter(head: SyntaxNode): string {
    let [links, end] = ['', head.to];
    for (let node = head.nextSibling; node && links.length < LONGEST_LINK; node = node.nextSibling) {
      const opening = this.source.charAt(node.from);
      links += this.clipped(end, node.from);
      if ('(`'.includes(opening)) links += '()';
      else if (opening !== '<' && !node.name.endsWith('Comment')) links += this.clipped(node.from, node.to);
      end = node.to;
    }
    return links;
  }

  private clipped(from: number, to: number): string {
    return this.source.slice(from, Math.min(to, from + LONGEST_LINK)).replace(/\s+/g, '');
  }
}

/** A reader that treats several types of node alike. */
export function each<Found>(types: string[], read: Reader<Found>[string]): Reader<Found> {
  return Object.fromEntries(types.map((type) => [type, read]));
}

/** What a string literal holds, whatever its quotes. Any other text is returned as it is. */
export function unquoted(text: string): string {
  const [, quote, content] = /^[a-z]{0,2}#*("""|'''|["'`])([^]*)\1#*$/i.exec(text) ?? [];
  if (content === undefined || (quote?.length === 1 && content.replace(/\\./g, '').includes(quote)))
    return text;
  return content.replace(/\\(?=["'])/g, '');
}

/** The statement that a `case` leads to, past the labels that share it. */
export function afterLabels(label: Node): Node | undefined {
  let node = label.next;
  for (let count = 0; node?.type === label.type; count++)
    node = count < LONGEST_CHAIN ? node.next : undefined;
  return node;
}

/** The whole of the chain of calls and properties that starts with `node`. */
export function wholeChain(node: Node, links: string[]): Node {
  let whole = node;
  for (let count = 0; count < LONGEST_CHAIN; count++) {
    const { parent } = whole;
    if (!parent?.is(...links) || parent.from !== whole.from) break;
    whole = parent;
  }
  return whole;
}
