// Changes to files that have no grammar here. Their hunks are put back, and only layout tells where a method is.
import { basename } from 'node:path/posix';
import type { Span } from '../../engine/model/diff.js';
import { pathOf } from '../edits.js';
import { quoted, replacing, type Mutant } from '../mutants.js';
import { numbersOf, type FileEdit, type TextFile } from '../text-file.js';
import { UNDO, undoing, type Piece } from './piece.js';

const CODE =
  /\.(rb|rake|php|kts?|cs|fs|swift|scala|groovy|dart|lua|exs?|erl|p[lm]|r|jl|zig|hs|ml|clj[sc]?|c|cc|cpp|mm?|sql)$/i;
const METHOD =
  /^\s*(?:(?:public|private|protected|internal|static|local|override|async)\s+)*(?:defp?|function|fun|func|fn|sub)\s+([\w.:?!=]+)/;
const METHOD_END = /^\s*(end|\})\s*$/;
const COMMENT =
  /^\s*(#(\s|$|!)|\/\/|--\s|\/\*|\*\/|\*$|\* [A-Za-z@]+ [a-z]+ [a-z]+|\* @|<!--.*-->\s*$|\{#.*#\}\s*$)/;
/** Lines that only say what is loaded, or open and close what holds the methods. */
const FRAME =
  /^\s*((require(_relative)?|import|use|using|namespace|package|module|class)\s.*|end|private|protected|<\?php|[{}[\](),;]*)\s*$/;
/** A file with more hunks is one piece. */
const MOST_HUNKS = 10;

/** `shown` gives the text that counts, where that is not all of a file. */
export function piecesOfText(edit: FileEdit, shown = (file: TextFile): string[] => file.lines): Piece[] {
  const { before, after } = edit;
  const path = pathOf(edit);
  const kind = CODE.test(path) ? 'text' : 'data';
  const [old, now] = [before ? shown(before) : [], after ? shown(after) : []];
  const codeOn = (lines: string[], numbers: number[]): number[] =>
    numbers.filter((line) => {
      const text = lines[line - 1] ?? '';
      return text.trim() && !COMMENT.test(text) && !(kind === 'text' && FRAME.test(text));
    });
  const spelled = (lines: string[], numbers: number[]): string =>
    numbers
      .map((line) => lines[line - 1])
      .map((text = '') => text.replace(/\.ya?ml$/.test(path) ? /(?<=\S)\s+|[,;]\s*$/g : /\s+|[,;]\s*$/g, ''))
      .join('')
      .replaceAll("'", '"');
  if (!after) {
    const lost = { quote: 'this file', file: path, lines: codeOn(old, before?.changedLines ?? []) };
    return [
      { kind: 'deletion', file: path, line: 1, name: basename(path), code: '', lines: [], lost, mutants: [] },
    ];
  }

  const hunks = after.spans.map((added, index) => ({
    added,
    removed: before?.spans[index] ?? { start: 0, count: 0 },
  }));
  const whole = {
    added: { start: 1, count: after.lines.length },
    removed: { start: 1, count: before?.lines.length ?? 0 },
  };
  return (hunks.length > MOST_HUNKS && kind === 'data' ? [whole] : hunks).flatMap(
    ({ added, removed }): Piece[] => {
      const methods = kind === 'text' ? methodsIn(after, added) : [];
      const isInMethod = (line: number): boolean =>
        methods.some(({ start, count }) => line >= start && line < start + count);
      const lines = codeOn(now, numbersOf(added)).filter((line) => after.isChanged(line));
      const gone = codeOn(old, numbersOf(removed)).filter((line) => before?.isChanged(line));
      if (spelled(now, lines) === spelled(old, gone)) return [];
      const ofMethods = methods.flatMap((span) => newMethod(after, span, lines));
      const rest = lines.filter((line) => !isInMethod(line));
      if (methods.length > 0 && rest.length === 0) return ofMethods;

      const from = after.offsetOf(added.count > 0 ? added.start : added.start + 1);
      const range = { from, to: added.count > 0 ? after.offsetOf(added.start + added.count) : from };
      const oldText = numbersOf(removed)
        .map((line) => `${before?.lines[line - 1] ?? ''}\n`)
        .join('');
      const undo =
        methods.length > 0
          ? []
          : [undoing(replacing(after, range, oldText, before ? UNDO : 'emptying the file'))];
      const line = rest[0] ?? Math.max(1, added.start);
      const about = {
        file: path,
        line,
        name: before ? nameAt(after, line, rest.length > 0) : basename(path),
        code: `${spelled(now, rest)} ${spelled(old, gone)}`,
        lines: rest,
      };
      if (rest.length === 0) {
        const lost = {
          quote: quoted({ text: old[(gone[0] ?? 1) - 1] ?? '' }),
          file: before?.path ?? path,
          lines: gone,
        };
        const isCheck =
          kind === 'text' &&
          !gone.some((each) => METHOD.test(old[each - 1] ?? '')) &&
          /\b(raise|throw|before_action|validates?|return .*\b(if|unless))\b/.test(oldText);
        return [
          {
            ...about,
            kind: isCheck ? 'check' : 'deletion',
            lost: isCheck ? { ...lost, lines: [] } : lost,
            mutants: undo,
          },
        ];
      }
      const others = withOtherValues(after, rest);
      const tripwire =
        kind === 'text'
          ? tripwireAt(after, line)
          : {
              ...replacing(after, { from: 0, to: after.text.length }, '', 'removing the file'),
              removesFile: true,
            };
      const mutants = before ? [...undo, ...others] : [...others, ...undo];
      return [
        ...ofMethods,
        { ...about, kind, mutants, tripwires: [tripwire], isMinor: kind === 'data' || methods.length > 0 },
      ];
    },
  );
}

const indentOf = (line = ''): number => line.search(/\S/);

/** Those that lie wholly in the span: from a line such as `def total` to the `end` or `}` that is indented alike. */
function methodsIn({ lines }: TextFile, span: Span): Span[] {
  const methods: Span[] = [];
  const end = span.start + span.count;
  for (let start = span.start; start < end; start++) {
    const head = lines[start - 1] ?? '';
    if (!METHOD.test(head)) continue;
    let last = start + 1;
    const isInside = (text = ''): boolean =>
      indentOf(text) < 0 || indentOf(text) > indentOf(head) || /^\s*(\{|rescue|ensure|else)/.test(text);
    while (last <= lines.length && isInside(lines[last - 1])) last++;
    // Git may count the last line as that of the method after it.
    if (last > end || !METHOD_END.test(lines[last - 1] ?? '')) continue;
    methods.push({ start, count: last - start + 1 });
    start = last;
  }
  return methods;
}

function newMethod(file: TextFile, { start, count }: Span, changed: number[]): Piece[] {
  const lines = changed.filter((line) => line > start && line < start + count - 1);
  const [first] = lines;
  const code = lines.map((line) => file.lines[line - 1]?.trim()).join('\n');
  if (first === undefined || /^raise NotImplemented[^\n]*$/.test(code)) return [];
  const result = /^(return )?(\$this|self);?$/.test(file.lines[start + count - 3]?.trim() ?? '') ? 1 : 0;
  const body = { from: file.offsetOf(first), to: file.offsetOf(start + count - 1 - result) };

  return [
    {
      kind: 'text',
      file: file.path,
      line: start,
      name: METHOD.exec(file.lines[start - 1] ?? '')?.[1] ?? '',
      code,
      lines,
      mutants: [undoing(replacing(file, body, '', 'emptying its body'))],
      tripwires: [tripwireAt(file, first)],
    },
  ];
}

/** A call of nothing, which is an error in any language. */
function tripwireAt(file: TextFile, line: number): Mutant {
  const at = file.offsetOf(line);
  return replacing(file, { from: at, to: at }, 'reached_this_line();\n', 'throwing there');
}

/** Changes the numbers on the lines, and the strings that are values and not keys. */
function withOtherValues(file: TextFile, numbers: number[]): Mutant[] {
  const [first = 1, last = 1] = [numbers[0], numbers.at(-1)];
  const range = { from: file.offsetOf(first), to: file.offsetOf(last + 1) };
  const wanted = new Set(numbers);
  const text = file.text.slice(range.from, range.to);
  const other = text
    .split('\n')
    .map((line, index) =>
      wanted.has(first + index) && !line.includes('<')
        ? line.replace(
            /(?<=[:=,] ?|^)(["'])(?=[^"']*\1(?!\s*:))|(?<![\w."'-])[1-9]\d*\b(?!["'])/g,
            (found) => (/\d/.test(found) ? `${found}1` : `${found}x`),
          )
        : line,
    )
    .join('\n');
  return other === text ? [] : [undoing(replacing(file, range, other, 'changing its values'))];
}

/** The method around a line, or else the line itself. */
function nameAt({ lines, path }: TextFile, line: number, isNew: boolean): string {
  const text = lines[line - 1] ?? '';
  let indent = indentOf(text) + 1;
  for (let above = line; above > 0 && indent > 0; above--) {
    const depth = indentOf(lines[above - 1]);
    if (depth < 0 || depth >= indent) continue;
    const name = METHOD.exec(lines[above - 1] ?? '')?.[1];
    if (name) return name;
    indent = depth;
  }
  return isNew ? quoted({ text }).slice(1, -1) : basename(path);
}
