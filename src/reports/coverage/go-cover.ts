// Go's cover profile. With -coverpkg each block comes once for every test binary.
import { Refusal } from '../../base/refusal.js';
import { cutOff } from '../limits.js';
import type { CoveredFile, Reader } from '../report.js';
import { detached, linesOf } from '../syntax/text.js';
import { blocksWithin, currentBlocks, type Block } from './go-stale-blocks.js';
import { idOf, LineCounter, markSome, tallyOf } from './tally.js';

const BLOCK = /^(.+):(\d+\.\d+,\d+\.\d+ \d+) (\d+)$/;
const MAX_BLOCK_LINES = 100_000;

function countsOf(blocks: Set<Block>, lines: LineCounter): Omit<CoveredFile, 'path'> {
  const marks: number[] = [];
  for (const { key: block, ran } of blocks) {
    const [first = 0, , end = 0, endColumn = 0, total = 0] = block.split(/\D/).map(Number);
    markSome(marks, first, { covered: ran ? total : 0, total }, idOf(block));
    const last = Math.min(endColumn <= 1 && end > first ? end - 1 : end, first + MAX_BLOCK_LINES);
    for (let line = first; total > 0 && line <= last; line++) lines.add(line, ran);
  }
  const { lines: counted, hits } = lines.take('');
  return { lines: counted, hits, statements: tallyOf(marks) };
}

/** Counts a file again without the blocks that cannot be in its text. */
export function dropStaleBlocks(file: CoveredFile, text: string): void {
  const within = blocksWithin(text, file.doubtfulBlocks ?? []);
  if (within) Object.assign(file, countsOf(currentBlocks(within), new LineCounter()));
  file.doubtfulBlocks = undefined;
}

export const read: Reader = (text) => {
  const byPath = new Map<string, { blocks: Map<string, Block>; listed: (Block | undefined)[] }>();
  let lastPath = '';
  let garbled = '';
  let hasRepeats = false;
  for (const padded of linesOf(text)) {
    const line = padded.trim();
    if (line === '' || line.startsWith('mode: ')) continue;
    if (garbled)
      throw new Refusal(`"${garbled.slice(0, 80)}" is not a block of a Go profile. Write the report again.`);
    const [, path, key, count] = BLOCK.exec(line) ?? [];
    if (!path || !key) {
      garbled = line;
      continue;
    }
    let file = byPath.get(path);
    if (!file) byPath.set(detached(path), (file = { blocks: new Map(), listed: [] }));
    let block = file.blocks.get(key);
    if (block) hasRepeats = true;
    else {
      block = { key: detached(key), ran: false };
      file.blocks.set(block.key, block);
    }
    block.ran ||= count !== '0';
    if (path !== lastPath) file.listed.push(undefined);
    file.listed.push(block);
    lastPath = path;
  }
  if (garbled) throw cutOff('its last block is incomplete');

  const lines = new LineCounter();
  const files = [...byPath].map(([path, { listed }]): CoveredFile => {
    const file = { path, ...countsOf(currentBlocks(listed), lines) };
    // Only a profile of several packages has stale blocks, and those never ran.
    const mayBeStale =
      listed.some((block) => block?.ran === false) && (hasRepeats || listed.some((block) => block?.ran));
    return mayBeStale ? { ...file, doubtfulBlocks: listed } : file;
  });
  return { kind: 'coverage', unit: 'statements', files };
};
