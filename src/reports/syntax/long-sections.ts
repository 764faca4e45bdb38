// An XML parser gathers a CDATA section or comment whole, wanted or not, and one can run to gigabytes.

const OPENER = /<!(?:\[CDATA\[|--)/g;
const OPENER_START = /<!/;
const LONGEST_OPENER = '<![CDATA['.length;

/** The same XML, less the pieces that lie wholly within a CDATA section or comment, past its first `limit` characters. */
export function* withShortSections(text: Iterable<string>, limit: number): Generator<string, void> {
  let closer = '';
  let length = 0;
  let skipping = false;
  // An opener or closer may begin at the end of the piece before.
  let overlap = '';
  for (const piece of text) {
    // Most pieces have no such section, and joining one to the overlap would copy it.
    if (!closer && !overlap.includes('<') && !OPENER_START.test(piece)) {
      overlap = piece.slice(-LONGEST_OPENER);
      yield piece;
      continue;
    }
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
    overlap = searched.slice(cut);
    if (closer) length += cut - at;
  }
}
