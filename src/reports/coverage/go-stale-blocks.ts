// With -coverpkg, Go's test cache repeats a file's blocks as they once were, for the packages that do not use the
// file. Those blocks never ran, and overlap today's or lie where the file has no text.

export interface Block {
  /** "line.column,line.column statements". */
  key: string;
  ran: boolean;
}

interface Range {
  key: string;
  start: number;
  end: number;
}

function rangeOf({ key }: Block): Range {
  const [line = 0, column = 0, endLine = 0, endColumn = 0] = key.split(/\D/).map(Number);
  return { key, start: line * 1e6 + column, end: endLine * 1e6 + endColumn };
}

function hasOverlap(blocks: Iterable<Block>): boolean {
  const ranges = Array.from(blocks, rangeOf).sort((a, b) => a.start - b.start || a.end - b.end);
  return ranges.some(({ start }, index) => start < (ranges[index - 1]?.end ?? 0));
}

/**
 * `listed` without the blocks that end past their line or past the file. `undefined` if there are none, or if the text
 * is not the one that was measured.
 */
export function blocksWithin(text: string, listed: (Block | undefined)[]): (Block | undefined)[] | undefined {
  // A line directive gives the blocks the positions of another file.
  if (!text || /^\/\/line /m.test(text)) return undefined;
  const lines = text.split('\n');
  const outside = new Set(
    [...new Set(listed)].filter((block) => {
      if (!block) return false;
      const [, , endLine = 0, endColumn = 0] = block.key.split(/\D/).map(Number);
      const line = lines[endLine - 1];
      return line === undefined || endColumn > Buffer.byteLength(line) + 1;
    }),
  );
  if (outside.size === 0 || [...outside].some((block) => block?.ran)) return undefined;
  return listed.filter((block) => !outside.has(block));
}

/** `listed` has one file's blocks in the profile's order, with `undefined` where another file's came between. */
export function currentBlocks(listed: (Block | undefined)[]): Set<Block> {
  const all = new Set(listed.filter((block) => block !== undefined));
  if (!hasOverlap(all)) return all;

  // A listing's own blocks are those that no other has. Today's is the one whose own blocks ran.
  const listings = listingsIn(listed);
  const ranAlone = (listing: Set<Block>): number =>
    [...listing].filter((block) => block.ran && listings.some((other) => !other.has(block))).length;
  const kept = new Set([...all].filter(({ ran }) => ran));
  const ranked = listings
    .map((listing) => ({ listing, rank: ranAlone(listing) }))
    .sort((a, b) => b.rank - a.rank);
  for (const [index, { listing, rank }] of ranked.entries())
    if (index === 0 || rank > 0 || !hasOverlap(new Set([...kept, ...listing])))
      for (const block of listing) kept.add(block);
  return kept;
}

/** The distinct lists that the packages gave. One ends where a block repeats or overlaps another. */
function listingsIn(listed: (Block | undefined)[]): Set<Block>[] {
  const listings = new Map<string, Set<Block>>();
  let ranges: Range[] = [];
  let blocks = new Set<Block>();
  // Blocks come mostly in order, so most need not be compared with the others.
  let furthest = 0;
  for (const block of [...listed, undefined]) {
    const range = block && rangeOf(block);
    if (
      !block ||
      !range ||
      blocks.has(block) ||
      (range.start < furthest && ranges.some(({ start, end }) => start < range.end && range.start < end))
    ) {
      if (blocks.size > 0) listings.set(ranges.map(({ key }) => key).join(), blocks);
      [ranges, blocks, furthest] = [[], new Set(), 0];
    }
    if (block && range) {
      furthest = Math.max(furthest, range.end);
      ranges.push(range);
      blocks.add(block);
    }
  }
  return [...listings.values()];
}
