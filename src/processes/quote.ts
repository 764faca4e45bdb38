/** One word for the shell. */
export function quote(word: string): string {
  if (/^[\w=./:@-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
