// Coverage for a tool that has none of its own, through nyc or c8 in front of it.
import { join } from 'node:path';
import type { RunRequest } from '../runner.js';
import { installCommand, isInstalled, type Package } from './package.js';
import type { Adaptation } from './tool.js';

interface Wrapping extends Pick<Adaptation, 'head' | 'notices'> {
  report?: string;
}

/** c8 comes first, because nyc does not see ES modules. */
const WRAPPERS = ['c8', 'nyc'];
const FOLDER_OPTIONS = /^(-[ot]|--reports?-dir|--temp-dir(ectory)?)$/;
const REPORT_SWITCHES = /^(-s|--silent)$/;
const ALL_SWITCHES = /^(-[as]|--(silent|all|instrument|check-coverage|100))$/;

/** `head` holds the command's words up to the tool's name. */
export function coverageThrough(project: Package, head: string[], request: RunRequest): Wrapping {
  const { folder, coverage } = request;
  const at = head.findIndex(isWrapper);
  if (coverage === 'as-it-is' || (coverage === 'off' && at < 0)) return { notices: [] };
  const report = join(folder, 'coverage/lcov.info');
  const temporary = `--temp-directory=${join(folder, 'raw-coverage')}`;
  const folders = [`--report-dir=${join(folder, 'coverage')}`, temporary];

  if (at < 0) {
    const installed = WRAPPERS.filter((name) => isInstalled(project, name));
    const wrapper = installed.find((name) => project.dependencies.includes(name)) ?? installed[0];
    if (!wrapper)
      return { notices: [`Coverage was not measured. To measure it: ${installCommand(project, 'c8')}`] };
    // The script has no thresholds, so the wrapper's configuration must not make it fail.
    const add = [wrapper, '--reporter=lcovonly', '--check-coverage=false', ...folders];
    return { head: { at: head.findIndex((word) => !/^\w+=/.test(word)), add }, report, notices: [] };
  }

  if (coverage === 'on') {
    // Where its folders stay, the report is found like any that the project's own settings write.
    const moves = !readsCoverageLater(project);
    const add = ['--reporter=lcovonly', ...(moves ? folders : [])];
    const drop = { switches: REPORT_SWITCHES, options: moves ? FOLDER_OPTIONS : undefined };
    return { head: { at: at + 1, add, drop }, report, notices: [] };
  }

  // nyc stays, since its configuration may load a compiler. Thresholds would fail every run of a few tests.
  const isNyc = programOf(head[at] ?? '') === 'nyc';
  const add = isNyc
    ? ['--instrument=false', '--all=false', '--silent=true']
    : ['--reporter=none', '--all=false'];
  return {
    head: {
      at: at + 1,
      add: [...add, '--check-coverage=false', ...folders],
      drop: { switches: ALL_SWITCHES, options: FOLDER_OPTIONS },
    },
    notices: [],
  };
}

export function isWrapper(word: string): boolean {
  return WRAPPERS.includes(programOf(word));
}

function programOf(word: string): string {
  return word.replace(/^.*[\\/]|\.js$/g, '');
}

/** As in `nyc mocha && nyc report`, whose second command looks in the usual folder. */
function readsCoverageLater({ scripts }: Package): boolean {
  return Object.entries(scripts).some(
    ([name, line]) => /^(post)?test(:|$)/.test(name) && /\b(nyc|c8) (report|check-coverage)\b/.test(line),
  );
}
