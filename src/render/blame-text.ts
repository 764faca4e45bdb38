// The answer of `blame`, for a terminal or a log.
import { counted } from '../base/wording.js';
import type { Blame } from '../engine/tests/blame.js';
import { logLine } from './plain.js';

const MOST_SUSPECTS = 10;

export function renderBlameText(blame: Blame): string {
  const { test, suspects, message, runs, notices } = blame;
  const commitLines = suspects
    .slice(0, MOST_SUSPECTS)
    .map(
      ({ id, timestamp, author, subject }) =>
        `  ${id.slice(0, 10)} ${timestamp.slice(0, 10)} ${logLine(`${author}: ${subject}`, 120)}`,
    );
  return [
    logLine(test),
    ...(message ? [`  ${logLine(message, 200)}`] : []),
    '',
    conclusionOf(blame),
    ...commitLines,
    ...(suspects.length > MOST_SUSPECTS
      ? [`  and ${counted(suspects.length - MOST_SUSPECTS, 'older commit')}`]
      : []),
    runs === 0 ? 'The history told this, and no test was run.' : `It took ${counted(runs, 'run')}.`,
    ...notices.map((notice) => `note: ${logLine(notice)}`),
  ].join('\n');
}

function conclusionOf({ status, commit, response, conversation, suspects }: Blame): string {
  const where = conversation === null ? '' : ` of conversation ${logLine(conversation).slice(0, 8)}`;
  const inResponse = response === null ? '' : ` in response ${response}${where}`;
  switch (status) {
    case 'passing':
      return 'It passes now.';
    case 'skipped':
      return 'It is skipped now.';
    case 'flaky':
      return 'It both passed and failed on the same code. It is flaky, or depends on other tests or on this machine.';
    case 'never-passed':
      return suspects.length > 0
        ? 'It never passed under this name. The oldest commit here that has it is:'
        : 'It never passed: no commit has it yet.';
    case 'uncommitted':
      return suspects.length > 0
        ? `It broke${inResponse} in uncommitted work, or in one of these commits, which could not be tested:`
        : `It broke${inResponse} in work that is not committed.`;
    case 'broken':
      if (suspects.length > 1)
        return `It broke${inResponse} in one of these commits. It fails at the first, and the others could not be tested:`;
      if (suspects.length === 1) return `It broke${inResponse}${inResponse && ','} in this commit:`;
      return inResponse || commit
        ? `It broke${inResponse}${commit ? ` at ${logLine(commit, 41)}` : ''}.`
        : 'When it broke is not known.';
  }
}
