import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/analysis/languages/node.ts
var LONGEST_CHAIN = 20;
var LONGEST_LINK = 100;
var Node = class _Node {
  constructor(syntax, source) {
    this.syntax = syntax;
    this.source = source;
  }
  syntax;
  source;
  get type() {
    return this.syntax.name;
  }
  get from() {
    return this.syntax.from;
  }
  get to() {
    return this.syntax.to;
  }
  get text() {
    return this.source.slice(this.from, this.to);
  }
  get isComment() {
    return this.type.endsWith("Comment");
  }
  get isError() {
    return this.syntax.type.isError;
  }
  get isLeaf() {
    return this.syntax.firstChild === null;
  }
  get parent() {
    return this.syntax.parent ? new _Node(this.syntax.parent, this.source) : void 0;
  }
  /** Without punctuation and comments, as are `next` and `children`. */
  get first() {
    return this.onwardFrom(this.syntax.firstChild);
  }
  get next() {
    return this.onwardFrom(this.syntax.nextSibling);
  }
  get children() {
    const children = [];
    for (let child = this.first; child; child = child.next) children.push(child);
    return children;
  }
  /** Innermost first. */
  get ancestors() {
    const ancestors = [];
    for (let node = this.parent; node; node = node.parent) ancestors.push(node);
    return ancestors;
  }
  /** A chain of names and calls without its arguments: `it.each<Row>([1, 2]).only` gives `it.each().only`. */
  get chain() {
    let [node, chain] = [this.syntax, ""];
    for (let links = 0; node.firstChild?.from === node.from; links++) {
      if (links === LONGEST_CHAIN) return `\u2026${chain}`;
      chain = this.linksAfter(node.firstChild) + chain;
      node = node.firstChild;
    }
    return this.clipped(node.from, node.to) + chain;
  }
  is(...types) {
    return types.includes(this.type);
  }
  child(...types) {
    let child = this.first;
    while (child && !child.is(...types)) child = child.next;
    return child;
  }
  holds({ from, to }) {
    return this.from <= from && to <= this.to;
  }
  /** The innermost node that starts at or holds `offset`. */
  at(offset) {
    return new _Node(this.syntax.resolve(offset, 1), this.source);
  }
  /** Visits this node and all below it, in the order of the text. `enter` returns false to skip a node's insides. */
  walk(enter, leave) {
    this.syntax.cursor().iterate(
      ({ node }) => enter(new _Node(node, this.source)) !== false,
      leave && (({ node }) => leave(new _Node(node, this.source)))
    );
  }
  /** What the reader makes of this node. */
  read(reader) {
    const found = Object.hasOwn(reader, this.type) && reader[this.type]?.(this);
    if (found === false || found === void 0) return [];
    return Array.isArray(found) ? found : [found];
  }
  /** What the reader makes of this node and all below it. */
  find(reader) {
    const found = [];
    this.walk((node) => {
      for (const item of node.read(reader)) found.push(item);
    });
    return found;
  }
  onwardFrom(start) {
    let node = start;
    while (node && /^\W|Comment$/.test(node.name)) node = node.nextSibling;
    return node ? new _Node(node, this.source) : void 0;
  }
  linksAfter(head) {
    let [links, end] = ["", head.to];
    for (let node = head.nextSibling; node && links.length < LONGEST_LINK; node = node.nextSibling) {
      const opening = this.source.charAt(node.from);
      links += this.clipped(end, node.from);
      if ("(`".includes(opening)) links += "()";
      else if (opening !== "<" && !node.name.endsWith("Comment")) links += this.clipped(node.from, node.to);
      end = node.to;
    }
    return links;
  }
  clipped(from, to) {
    return this.source.slice(from, Math.min(to, from + LONGEST_LINK)).replace(/\s+/g, "");
  }
};
function each(types, read) {
  return Object.fromEntries(types.map((type) => [type, read]));
}
function unquoted(text) {
  const [, quote, content] = /^[a-z]{0,2}#*("""|'''|["'`])([^]*)\1#*$/i.exec(text) ?? [];
  if (content === void 0 || quote?.length === 1 && content.replace(/\\./g, "").includes(quote))
    return text;
  return content.replace(/\\(?=["'])/g, "");
}
function wholeChain(node, links) {
  let whole = node;
  while (whole.parent?.is(...links) && whole.parent.from === whole.from) whole = whole.parent;
  return whole;
}

export {
  Node,
  each,
  unquoted,
  wholeChain
};
