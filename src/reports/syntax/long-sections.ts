// An XML parser gathers a CDATA section or comment whole, wanted or not, and one can run to gigabytes.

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
      const section = nextSection(searched, at);
      if (!section) break;
      [at, closer] = section;
    }
    const cut = Math.max(at, searched.length - LONGEST_OPENER);
    if (closer) length += cut - at;
    // Joining the next piece to an overlap copies it, so one is kept only where it can matter.
    overlap = closer || searched.includes('<', cut) ? searched.slice(cut) : '';
  }
}

/** Where the content of the next section starts, and what will end it. `!` is rare, and so is quick to find. */
function nextSection(text: string, from: number): [start: number, closer: string] | undefined {
  for (let at = text.indexOf('!', from + 1); at > 0; at = text.indexOf('!', at + 1)) {
    if (text.startsWith('<!--', at - 1)) return [at + '!--'.length, '-->'];
    if (text.startsWith('<![CDATA[', at - 1)) return [at + '![CDATA['.length, ']]>'];
  }
  return undefined;
}
