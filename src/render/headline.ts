import type { Finding, Verdict } from '../engine/verdict.js';
import { counted } from '../engine/wording.js';

/** The verdict in a line: a title, and the reason for it. */
export function headlineOf(verdict: Verdict): { title: string; reason: string } {
  const own = verdict.findings.filter(({ level, inherited }) => level !== 'note' && !inherited);
  const more = own.length > 1 ? ` (${counted(own.length - 1, 'more finding')})` : '';
  const first = `${own[0]?.message.replace(/\.$/, '') ?? ''}${more}.`;
  switch (verdict.status) {
    case 'degraded':
      return { title: 'Quality degraded', reason: first };
    case 'warning':
      return { title: own.some(({ accepted }) => accepted) ? 'Accepted' : 'Warning', reason: first };
    case 'unjudged':
      return { title: 'Not judged', reason: 'The history could not be read, so nothing was compared.' };
    case 'no-baseline':
      return {
        title: 'No baseline',
        reason: verdict.current
          ? 'There is nothing to compare with yet.'
          : 'The history has no checkpoint for this name and branch.',
      };
    case 'ok': {
      const fixed = verdict.fixed_tests.length;
      const scope = verdict.current?.partial ? ' among the tests of this partial run' : '';
      return {
        title: 'Quality holds',
        reason: `No regression was found${scope}${fixed ? `, and ${counted(fixed, 'test')} got fixed` : ''}.`,
      };
    }
  }
}

/** What sets a finding apart from an ordinary one of its level. */
export function standingOf({ inherited, accepted }: Finding): string | null {
  return inherited ? 'inherited' : accepted ? 'accepted' : null;
}

/** Such as "12", "12-15", or nothing. */
export function linesOf({ line, end_line: last }: { line?: number; end_line?: number }): string {
  if (line === undefined) return '';
  return last !== undefined && last > line ? `${line}-${last}` : String(line);
}
