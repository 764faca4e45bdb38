// Evidence from earlier runs, which is used again while the content that it rests on stands. It is disposable.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { functionsOf } from '../analysis/functions.js';
import { openDiff, pathOf } from '../analysis/edits.js';
import type { Node } from '../analysis/languages/node.js';
import type { SourceFile } from '../analysis/source-file.js';
import { once } from '../base/once.js';
import { ecosystemOf } from '../ecosystems/detect.js';
import type { Diff } from '../engine/model/diff.js';
import { isProse, isTestFile } from '../engine/model/paths.js';
import { hasRun } from '../engine/model/reach.js';
import { readDiff } from '../git/diff.js';
import { writeFileAtomic } from '../base/atomic-write.js';
import type { ProbeEvidence, ProbeJob, Subject } from './probe.js';
import { isTestSide } from './test-side.js';

interface Entry {
  /** The trees between which it was found. */
  base: string;
  tree: string;
  evidence: ProbeEvidence[];
}

const MOST_KEPT = 2000;

export class Memory {
  private readonly diffs = new Map<string, Promise<Diff | null>>();

  private constructor(
    private readonly job: ProbeJob & { tree: string },
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(job: ProbeJob & { tree: string }): Promise<Memory> {
    const stored = job.memory
      ? readFile(job.memory)
          .then(deserialize)
          .catch(() => [])
      : [];
    return new Memory(job, new Map((await stored) as [string, Entry][]));
  }

  async recall(subject: Subject): Promise<ProbeEvidence[] | undefined> {
    const { site, base, tree } = this.job;
    const entry = this.entries.get(keyOf(subject));
    if (!entry) return undefined;
    if (entry.tree === tree && entry.base === base) return entry.evidence;
    const test = entry.evidence.at(-1)?.restsOn;
    if (test === undefined) return undefined;
    // Git may have collected that tree by now.
    const since = await once(this.diffs, entry.tree, () =>
      readDiff(site.root, entry.tree, tree).catch(() => null),
    );
    return since && (await cannotAffect(since, test, this.job)) ? entry.evidence : undefined;
  }

  /** What could not be checked may work the next time. */
  note(subject: Subject, evidence: ProbeEvidence[]): void {
    const { base, tree } = this.job;
    this.entries.delete(keyOf(subject));
    if (!evidence.some(({ unchecked }) => unchecked))
      this.entries.set(keyOf(subject), {
        base,
        tree,
        evidence: evidence.map((each) => ({ ...each, settles: undefined })),
      });
  }

  async save(): Promise<void> {
    const { memory } = this.job;
    // A read-only git directory costs only the next run's time.
    if (memory)
      await writeFileAtomic(memory, serialize([...this.entries].slice(-MOST_KEPT))).catch(() => undefined);
  }
}

function keyOf({ file, name, question }: Subject): string {
  return createHash('sha256')
    .update(JSON.stringify([file, name, question]))
    .digest('base64');
}

/** Whether a diff holds only prose, other test files, and functions that `test` does not run. */
async function cannotAffect(diff: Diff, test: string, { current }: ProbeJob): Promise<boolean> {
  const testFiles = new Set(current.tests?.map(({ file }) => file));
  const reach = current.reach?.filter((each) => each.test === test || each.test === '') ?? [];
  const isTraced = reach.some((each) => each.test === test);
  const { sources } = await openDiff(diff);
  return diff.files.every((file) => {
    const path = pathOf(file);
    if (path === test || (!testFiles.has(path) && isTestSide(path))) return false;
    if (isTestFile(path)) return !reach.some(({ ran }) => ran[path]?.length);
    if (!isTraced) return isProse(path);
    const { before, after } = sources.find((edit) => pathOf(edit) === path) ?? {};
    if (!after) return isProse(path);
    // A new module can matter only through a change to one that imports it.
    if (!before) return !reach.some(({ ran }) => ran[path]);
    const running = new Set(
      functionsOf(after).flatMap(({ name = '', body }) =>
        reach.some((each) => hasRun(each, { file: path, name, lines: linesOf(after, body) })) ? name : [],
      ),
    );
    return before.path === path && without(before, running) === without(after, running);
  });
}

function linesOf(file: SourceFile, body: Node): number[] {
  const [first] = file.runningTokensOf(body, () => false).filter(({ text }) => /\w/.test(text));
  const { endLine } = file.linesOf(body);
  return first ? Array.from({ length: endLine - first.line + 1 }, (_, index) => first.line + index) : [];
}

/** A file's code, less the functions that are known not to run. Coverage names a constructor after its class. */
function without(file: SourceFile, running: Set<string>): string {
  const isIdle = (node: Node): boolean =>
    node
      .read(file.language.functions)
      .some(({ name }) => name !== undefined && name !== 'constructor' && !running.has(name));
  const tokens = file.runningTokensOf(file.root, isIdle).map(({ text }) => text);
  const imports = ecosystemOf(file.path)?.importsIn?.(file.text) ?? [];
  return [...imports, ...tokens.filter((text) => text !== 'export')].join(' ');
}
