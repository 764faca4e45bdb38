// An XML parser gathers a CDATA section or comment whole, wanted or not, and one can run to gigabytes.

const OPENER = /<!(?:\[CDATA\[|--)/g;
const LONGEST_OPENER = '<![CDATA['.length;

/** The same XML, less all but about the first `limit` characters of each CDATA section and comment. */
export function* withShortSections(text: Iterable<string>, limit: number): Generator<string, void> {
  let closer = '';
  let length = 0;
  // The end of a piece waits for the next, as an opener or closer may lie across the two.
  let held = '';
  for (const next of text) {
    const piece = held + next;
    let [from, at] = [0, 0];
    for (;;) {
      if (closer) {
        const end = piece.indexOf(closer, at);
        if (end < 0) break;
        if (length > limit) from = end;
        [at, closer, length] = [end + closer.length, '', 0];
      }
      OPENER.lastIndex = at;
      const opener = OPENER.exec(piece);
      if (!opener) break;
      [at, closer] = [OPENER.lastIndex, opener[0] === '<!--' ? '-->' : ']]>'];
    }
    const cut = Math.max(at, piece.length - LONGEST_OPENER);
    held = piece.slice(cut);
    if (length > limit) continue;
    if (closer) length += cut - at;
    // The space keeps what is left of a section from joining with its closer.
    yield piece.slice(from, cut) + (length > limit ? ' ' : '');
  }
  yield held;
}
