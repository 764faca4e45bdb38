// As much of a shell's syntax as it takes to find a command in a script and add flags to it.

export interface Word {
  /** Without its quotes. */
  text: string;
  start: number;
  end: number;
}

const TOKEN =
  /(?<redirect>\d?[<>]+&?\s*[^\s;&|()]+)|(?<operator>[;&|()\n]+)|(?:"[^"]*"|'[^']*'|\$\([^)]*\)|\\.|[^\s;&|()<>])+/g;

/** The words of each command in a line. Redirections are left out. */
export function commandsOf(line: string): Word[][] {
  const commands: Word[][] = [[]];
  for (const { 0: raw, index, groups } of line.matchAll(TOKEN)) {
    if (groups?.operator) commands.push([]);
    else if (!groups?.redirect) {
      const text = raw.replace(/"([^"]*)"|'([^']*)'/g, '$1$2');
      commands.at(-1)?.push({ text, start: index, end: index + raw.length });
    }
  }
  return commands.filter((words) => words.length > 0);
}

export function quote(word: string): string {
  if (/^[\w=./:@-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
