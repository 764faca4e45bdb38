/** One word for the shell. */
export function quote(word: string): string {
  if (/^[\w=./:@-]+$/.test(word)) return word;
  return process.platform === 'win32' ? forCmd(word) : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/**
 * A program takes a backslash before a quote for an escape. cmd.exe expands `%NAME%` even between quotes, unless an
 * expansion that gives nothing, `%cd:~,%`, comes between the sign and the name.
 */
function forCmd(word: string): string {
  const inside = word
    .replace(/\\+(?="|$)/g, '$&$&')
    .replaceAll('"', '""')
    .replace(/%(?=([^%:]+)[%:])/g, (sign, name: string) => (name in process.env ? '%%cd:~,%' : sign));
  return `"${inside}"`;
}
