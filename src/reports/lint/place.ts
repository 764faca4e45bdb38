import { groupBy } from '../../engine/group.js';
import type { LintFinding } from '../../engine/lint/report.js';
import { idOf } from '../coverage/tally.js';
import type { Origin } from '../paths/origin.js';
import { resolvePaths } from '../paths/resolve.js';

/** What formatters change: spaces, the kind of quotation mark, and what ends the line. */
const LAYOUT = /[\s"'`]+|[,;]\s*$/g;
/** A minified file has thousands of findings on one long line. */
const MAX_LINE = 400;

/** Each word is hashed to one of the characters that UTF-8 writes in two bytes. */
function wordHashes(line: string): string {
  const codes = (line.match(/[\w$]+/g) ?? []).map((word) => 0x100 + ((idOf(word) >>> 0) % 0x6fb));
  return String.fromCharCode(...new Set(codes));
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
