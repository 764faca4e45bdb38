/** One word for the shell. */
export function quote(word: string): string {
  if (/^[\w=./:@-]+$/.test(word)) return word;
  return process.platform === 'win32' ? forCmd(word) : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** cmd.exe expands `%NAME%` even between quotes, and a program takes a backslash before a quote for an escape. */
function forCmd(word: string): string {
  const inside = word
    .replace(/\\+(?=["%]|$)/g, '$&$&')
    .replaceAll('"', '""')
    .replaceAll('%', '"^%"');
  return `"${inside}"`;
}
