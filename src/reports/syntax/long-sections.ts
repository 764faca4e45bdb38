// An XML parser gathers a CDATA section or comment whole, wanted or not, and one can run to gigabytes.

const OPENER = /<!(?:\[CDATA\[|--)/g;
const LONGEST_OPENER = '<![CDATA['.length;

/** The same XML, less the pieces that lie wholly within a CDATA section or comment, past its first `limit` characters. */
export function* withShortSections(text: Iterable<string>, limit: number): Generator<string, void> {
  let closer = '';
  let length = 0;
  let skipping = false;
  // An opener or closer may begin at the end of the piece before.
  let overlap = '';
  for (const piece of text) {
    const searched = overlap + piece;
    const skip = length > limit && !searched.includes(closer);
    // The space keeps what is left of a section from joining with its end.
    if (!skip) yield skipping ? ` ${searched}` : piece;
    skipping = skip;

    let at = 0;
    for (;;) {
      if (closer) {
        const end = searched.indexOf(closer, at);
        if (end < 0) break;
        [at, closer, length] = [end + closer.length, '', 0];
      }
      OPENER.lastIndex = at;
      const opener = OPENER.exec(searched);
      if (!opener) break;
      [at, closer] = [OPENER.lastIndex, opener[0] === '<!--' ? '-->' : ']]>'];
    }
    const cut = Math.max(at, searched.length - LONGEST_OPENER);
    if (closer) length += cut - at;
    // Joining the next piece to an overlap copies it, so one is kept only where it can matter.
    overlap = closer || searched.includes('<', cut) ? searched.slice(cut) : '';
  }
}
