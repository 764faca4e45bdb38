import { groupBy } from '../../base/group.js';
import type { LintFinding } from '../../engine/lint/report.js';
import { idOf } from '../coverage/tally.js';
import type { Origin } from '../paths/origin.js';
import { resolvePaths } from '../paths/resolve.js';

/** What formatters change: spaces, the kind of quotation mark, and what ends the line. */
const LAYOUT = /[\s"'`]+|[,;]\s*$/g;
/** A minified file has thousands of findings on one long line. */
const MAX_LINE = 400;

/** Two characters for each distinct word. */
function wordHashes(line: string): string {
  let hashes = '';
  for (const word of new Set(line.match(/[\w$]+/g))) {
    const hash = (idOf(word) >>> 0) % 4093;
    hashes += String.fromCharCode(0x3f + (hash >> 6), 0x3f + (hash & 63));
  }
  return hashes;
}

/** Rewrites the findings' paths as the repository's, and notes what stands on each one's line. */
export async function placeFindings(findings: LintFinding[], origin: Origin): Promise<void> {
  const byFile = groupBy(findings, ({ file }) => file);
  byFile.delete('');
  const paths = await resolvePaths(byFile.keys(), origin);
  for (const [written, own] of byFile) {
    const file = paths.get(written) ?? written;
    const lines = origin.tree.has(file) ? origin.tree.text(file).split('\n') : [];
    for (const finding of own) {
      finding.file = file;
      const code = lines[(finding.line ?? 0) - 1]?.slice(0, MAX_LINE);
      if (code === undefined) continue;
      finding.lineHash = idOf(code.replace(LAYOUT, ''));
      finding.lineWords = wordHashes(code);
    }
  }
}
