// saxes is not the quickest parser, but easysax can drop failing tests without an error after an unquoted attribute.
import { SaxesParser } from 'saxes';
import { Refusal } from '../../base/refusal.js';
import { checkDepth, checkPartLength, cutOff } from '../limits.js';
import { withShortSections } from './long-sections.js';

export type Attributes = Record<string, string | undefined>;

/** Is given an element's text when the element closes. */
export type TextSink = (text: string) => void;

export interface XmlVisitor {
  /** Returns a sink if it wants the text within the element. */
  open(name: string, attributes: Attributes, parent: string | undefined): TextSink | undefined;
  close?(name: string): void;
  comment?(text: string): void;
}

const MAX_TEXT = 1 << 16;

// Faults that cannot hide an element: in the output that tools quote, and from joining documents in one file.
const HARMLESS =
  /^(?:disallowed character$|malformed character entity|malformed comment|the string "]]>"|an XML declaration must be at the start|documents may contain only one root|inappropriately located doctype|expected one of|expected the name)/;

/** Streams a document through `visitor`. No entity is expanded but XML's own five. */
export function visitXml(text: Iterable<string>, visitor: XmlVisitor): void {
  const parser = new SaxesParser();
  let atEnd = false;
  const open: string[] = [];
  let sink: TextSink | undefined;
  let sinkDepth = 0;
  let gathered = '';
  // The parser holds a tag, and text that is wanted, until they end.
  const held = { isInTag: false, length: 0 };
  const gather = (piece: string): void => {
    if (sink && gathered.length < MAX_TEXT) gathered += piece;
  };

  // Each kind of handler is a new field of the parser. With eight, V8 makes it a hash table, and four times slower.
  parser.on('error', ({ message }) => {
    const fault = message.replace(/^\d+:\d+: |\.$/g, '');
    if (HARMLESS.test(fault)) return;
    if (atEnd) throw cutOff(fault);
    throw new Refusal(`it is not well-formed XML (line ${parser.line}: ${fault}). Write the report again.`);
  });
  parser.on('cdata', gather);
  parser.on('comment', (comment) => visitor.comment?.(comment));
  parser.on('opentagstart', () => (held.isInTag = true));
  parser.on('opentag', ({ name, attributes }) => {
    held.isInTag = false;
    held.length = 0;
    const wanted = visitor.open(name, attributes, open.at(-1));
    checkDepth(open.push(name));
    if (!wanted || sink) return;
    sink = wanted;
    sinkDepth = open.length;
    parser.on('text', gather);
  });
  parser.on('closetag', ({ name }) => {
    if (sink && open.length === sinkDepth) {
      sink(gathered.slice(0, MAX_TEXT));
      sink = undefined;
      gathered = '';
      parser.off('text');
    }
    open.pop();
    visitor.close?.(name);
  });

  for (const piece of withShortStart(withShortSections(text, MAX_TEXT))) {
    // A crash can leave a file filled with zeros, and the parser makes an error of each.
    parser.write(piece.includes('\0\0') ? piece.replace(/\0{2,}/g, '') : piece);
    if (held.isInTag || sink) checkPartLength((held.length += piece.length), 'an element');
  }
  atEnd = true;
  parser.close();
}

/**
 * A piece can end in any of the parser's states. V8 compiles the parser anew for each such ending that it meets late,
 * so a long document starts in short pieces, which show it them all.
 */
function* withShortStart(text: Iterable<string>): Generator<string, void> {
  let isFirst = true;
  for (const piece of text) {
    if (isFirst && piece.length >= MAX_TEXT) yield* piece.match(/[^]{1,61}/g) ?? [];
    else yield piece;
    isFirst = false;
  }
}
