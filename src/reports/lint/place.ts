import { groupBy } from '../../engine/group.js';
import type { LintFinding } from '../../engine/lint/report.js';
import { idOf } from '../coverage/tally.js';
import type { Origin } from '../paths/origin.js';
import { resolvePaths } from '../paths/resolve.js';

/** What formatters change: spaces, the kind of quotation mark, and what ends the line. */
const LAYOUT = /[\s"'`]+|[,;]\s*$/g;
const SHORTEST_TELLING_LINE = 8;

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
      const code = lines[(finding.line ?? 0) - 1]?.replace(LAYOUT, '');
      if (code === undefined) continue;
      finding.lineHash = idOf(code);
      finding.commonLine = code.length < SHORTEST_TELLING_LINE;
    }
  }
}
