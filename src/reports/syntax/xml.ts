import { SaxesParser } from 'saxes';
import { Refusal } from '../../engine/refusal.js';
import { checkDepth, cutOff } from '../limits.js';
import { detached } from './text.js';

/** Without `time`, which no reader wants. */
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
  gathered: Attributes = { name: undefined, classname: undefined };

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

interface AttributeSteps {
  gathered: Attributes;
  tag: { attributes: Attributes };
}

// saxes lists each tag's attributes and then copies them into a hash table, which is slow.
// Were these two private steps renamed, it would only be slower.
Object.assign(Parser.prototype, {
  pushAttribPlain(this: AttributeSteps, name: string, value: string): void {
    if (name === 'name') this.gathered.name = value;
    else if (name === 'classname') this.gathered.classname = value;
    else if (name !== 'time') this.gathered[name] = value;
  },
  processAttribsPlain(this: AttributeSteps): void {
    this.tag.attributes = this.gathered;
    this.gathered = { name: undefined, classname: undefined };
  },
});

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
