import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import { logLine } from './plain.js';

/** A head and rows of cells that may be users' text. */
export function plainTable(cells: string[][], terminal: boolean): string {
  const [head = [], ...rows] = cells.map((row) => row.map((cell) => logLine(cell, 80)));
  return textTable([[head.map(picocolors.createColors(terminal).bold)], rows], terminal);
}

/**
 * Sections of rows: ruled on a terminal, bare columns in a pipe. The first column is aligned left and the
 * rest right. Cells may be coloured, and hold only characters one column wide.
 */
export function textTable(sections: string[][][], ruled: boolean): string {
  const widthOf = (cell = ''): number => stripVTControlCharacters(cell).length;
  const rows = sections.flat();
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const line = (row: string[]): string => {
    const cells = row.map((cell, column) => {
      const padding = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
      return column === 0 ? cell + padding : padding + cell;
    });
    return ruled ? `│ ${cells.join(' │ ')} │` : cells.join('  ').trimEnd();
  };
  if (!ruled) return rows.map(line).join('\n');
  const rule = (left: string, joint: string, right: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(joint) + right;
  const body = sections.map((section) => section.map(line).join('\n')).join(`\n${rule('├', '┼', '┤')}\n`);
  return [rule('┌', '┬', '┐'), body, rule('└', '┴', '┘')].join('\n');
}
