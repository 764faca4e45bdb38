// Changes of which nobody expects a test.
import { unpaired } from '../../base/tally.js';
import type { Node } from '../languages/node.js';
import type { SourceFile, Token } from '../source-file.js';
import { codeOf, type Body } from './bodies.js';

const PLACEHOLDER =
  /^(raise NotImplemented|throw new (NotImplemented|UnsupportedOperation)|(unimplemented|todo) !|(throw new \w+|panic) \( "[^"]*(implement|abstract|overrid|subclass))/i;

/** As the body of an abstract method is. */
export function isPlaceholder(body: Body): boolean {
  return PLACEHOLDER.test(codeOf(body));
}

/** Whether it only hands out a field, or describes its object to a programmer. */
export function isAccessor(body: Body): boolean {
  const { name = '', owner } = body.owner;
  return (
    owner !== undefined && (/^(__repr__|GoString)$/.test(name) || /^return \w+ \. #?\w+$/.test(codeOf(body)))
  );
}

/** As the `error` of a `catch (error)` that does nothing with it. `body` is the function without them. */
export function areUnusedVariables(lost: Token[], { file, tokens }: Body): boolean {
  const isUnused = ({ node, text }: Token): boolean =>
    text === 'as' ||
    (node.read(file.language.bindings).length > 0 && !tokens.some((token) => token.text === text));
  return lost.length > 0 && lost.every(isUnused);
}

/** It says that it is run by itself, with packages of its own (PEP 723). */
export function isStandAloneScript({ text }: SourceFile): boolean {
  return /^# \/\/\/ script\r?$/m.test(text);
}

/** What puts text before a person. */
const PRINTING =
  /^(F?[pP]rint(f|ln)?|echo|write|Write(String|Line)|fmt|os|sys|process|click|[sS]td(out|err)|format|Sprintf|file|help|description|epilog|[-+=.%(])$/;
const COMMAND = /exec|spawn|system|popen|subprocess|command|query|shell/i;
const SQL =
  /\b(select\b.+\bfrom|insert into|update \S+ set|delete from|(create|alter|drop) (table|index)|where \S+ *[=<>])/is;

const WORDS = /\p{L}{2}\S*\s+\S*\p{L}/u;

function isProse({ text, node }: Token): boolean {
  const around = node.ancestors;
  const isInMessage =
    around.some((above) => above.is('TemplateString', 'FormatString') && WORDS.test(above.text)) &&
    around.some((above) => above.is('ThrowStatement', 'RaiseStatement'));
  if (node.is('JSXText') || isInMessage) return true;
  if (/Arg/.test(node.parent?.type ?? '') && COMMAND.test(node.parent?.parent?.first?.chain ?? ''))
    return false;
  return text.startsWith('"') && (WORDS.test(text) || /^"v?\d+\.\d+\.\d+/.test(text)) && !SQL.test(text);
}

/** Whether old and new code differ only in words for people, such as a help text or a message, or in a version. */
export function isWording(old: Token[], now: Token[]): boolean {
  const differing = unpaired(old, now, ({ text }) => text).flat();
  const isForPeople = (token: Token): boolean =>
    isProse(token) || PRINTING.test(token.text) || /^"(\\n|\s)*"$/.test(token.text) || token.node.is('${');
  return differing.some((token) => isProse(token) || token.text === 'format') && differing.every(isForPeople);
}

const PLATFORM_FILE =
  /(^|[/._-])(win(32|dows)|darwin|macos|osx|(free|open|net)bsd|plan9|solaris|wasm|android)[/._-]/;
const PLATFORM_TEST =
  /\b(process\.platform|os\.(platform|name|type)\b|sys\.(platform|version_info)|platform\.system|runtime\.GO(OS|ARCH)|(is|on)_?(win(dows|32)?|mac(os)?|darwin)\b|cfg!?\((not\()?(windows|unix|target_))|\bWIN(DOWS|32)?\b(?=\W*$)/i;

/** If all of the lines are for one platform: those of them that do not just ask which it is. */
export function platformLines(file: SourceFile, lines: number[]): number[] | undefined {
  if (
    PLATFORM_FILE.test(file.path) ||
    /^\/\/(go:| \+)build (?!.*\b(linux|unix)\b)(?![^\n]*!)(?!go1)/m.test(file.text)
  )
    return lines;
  const asks = (line: number): boolean => PLATFORM_TEST.test(file.lines[line - 1] ?? '');
  const isBranch = (node: Node): boolean =>
    node.is(...file.language.types.conditionals, 'SwitchStatement', 'AttributeItem') &&
    asks(file.lineAt(node.from));
  const inside = lines.filter((line) => !asks(line));
  const isBound = (line: number): boolean => file.root.at(file.startOf(line)).ancestors.some(isBranch);
  return inside.length > 0 && inside.every(isBound) ? inside : undefined;
}
