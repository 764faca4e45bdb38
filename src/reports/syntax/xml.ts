import { SaxesParser } from 'saxes';
import { Refusal } from '../../engine/refusal.js';
import { checkDepth, cutOff } from '../limits.js';
import { detached } from './text.js';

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

// Faults that tools commit in the output they quote, and that cannot hide an element.
const HARMLESS =
  /^(?:disallowed character\.|malformed character entity|malformed comment|the string "]]>"|an XML declaration must be at the start)/;

class Parser extends SaxesParser<{ xmlns: false }> {
  atEnd = false;

  override fail(message: string): this {
    if (HARMLESS.test(message)) return this;
    const fault = message.replace(/\.$/, '');
    if (this.atEnd) throw cutOff(fault);
    throw new Refusal(`it is not well-formed XML (line ${this.line}: ${fault}). Write the report again.`);
  }

  /** saxes gathers a CDATA section or comment whole, wanted or not, and one can run to gigabytes. */
  dropExcessText(): void {
    const inner = this as unknown as { text: string };
    if (inner.text.length > 4 * MAX_TEXT) inner.text = detached(inner.text.slice(0, MAX_TEXT));
  }
}

/** Streams a document through `visitor`. No entity is expanded but XML's own five. */
export function visitXml(text: Iterable<string>, visitor: XmlVisitor): void {
  const parser = new Parser();
  const open: string[] = [];
  let sink: TextSink | undefined;
  let sinkDepth = 0;
  let gathered = '';
  const gather = (piece: string): void => {
    if (sink && gathered.length < MAX_TEXT) gathered += piece;
  };

  parser.on('cdata', gather);
  parser.on('comment', (comment) => visitor.comment?.(comment));
  parser.on('opentag', ({ name, attributes }) => {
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

  for (const piece of text) parser.write(piece).dropExcessText();
  parser.atEnd = true;
  parser.close();
}
