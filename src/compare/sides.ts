// Runs the command on either side. Both use one copy in turn, so that they have the same paths.
import { chmodSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, Refusal } from '../base/refusal.js';
import { counted } from '../base/wording.js';
import { toolFolders } from '../ecosystems/detect.js';
import { STREAMS, type Stream } from '../engine/model/compare-report.js';
import { hasBuild } from '../engine/model/plan.js';
import { runBuilds } from '../measuring/build.js';
import { supervisionOf } from '../measuring/options.js';
import type { Copy, Overlay } from '../measuring/scratch/copy.js';
import { copyFaultIn, withoutBuild } from '../measuring/scratch/explain.js';
import { couldNotRun, launch, quotedError } from '../processes/launch.js';
import type { Command } from './command.js';
import type { NamedFiles, Revisions } from './named-files.js';
import { Relocation } from './relocation.js';

export interface Outcome extends Record<Stream, string> {
  exitCode: number | null;
  /** The last lines of both streams. */
  tail: string;
}

export interface Job extends Revisions {
  command: Command;
  /** Where it was typed. */
  cwd: string;
  named: NamedFiles;
  timeoutSeconds: number;
}

const WHERE = { base: 'at the base', work: 'on the work' };
const MOST_CHARACTERS = 20_000_000;
const NOT_STARTED = /not found|not recognized|no such file|permission denied/i;
/** The shell says this of any part of a pipeline, whose exit code is only that of the last. */
const SHELL_FOUND_NONE =
  /^\/bin\/sh: .*not found$|^'.+' is not recognized as an internal or external command/m;

export class Sides {
  /** Today's build output that the base did not have in its last run. */
  lackedAtBase: string[] = [];
  /** Why the base runs with today's packages, although it asks for others. */
  whyNotInstalled?: string;

  private side: keyof typeof WHERE = 'base';
  private readonly relocation: Relocation;

  constructor(
    readonly copy: Copy,
    readonly job: Job,
  ) {
    this.relocation = new Relocation(copy, job.named.outside);
  }

  async moveTo(side: keyof typeof WHERE): Promise<void> {
    const { copy, job } = this;
    this.side = side;
    await copy.moveTo(side === 'base' ? job.base : job.tree, { isWork: side === 'work' });
    // Unlike passing tests, output can always depend on a package's version.
    if (side === 'work' || this.whyNotInstalled || copy.packages.differing.length === 0) return;
    await copy.installOwnPackages();
    this.whyNotInstalled = copy.whyNotInstalled;
  }

  /** `borrowed` is today's build output to lend to the base. Refuses a command that does not start or end. */
  async run({ overlay, borrowed }: { overlay?: Overlay; borrowed?: string[] } = {}): Promise<Outcome> {
    const { copy, side } = this;
    await copy.lay(overlay, borrowed && (({ kind, path }) => kind !== 'output' || borrowed.includes(path)));
    const [failed] = await runBuilds(copy, copy.plan, copy.job);
    if (failed) throw this.refusal(failed.cause, failed.tail);
    const output = copy.ignored.pathsOf('output');
    const lacked = output.filter((path) => !existsSync(join(copy.root, path)));
    if (side === 'base') this.lackedAtBase = lacked.filter((path) => !this.job.named.carried.includes(path));
    const made = output.filter((path) => !lacked.includes(path) && !borrowed?.includes(path));
    // Scripts come after the build, which would take a file that is already there for up to date.
    this.carry(side === 'base' && hasBuild(copy.plan) ? made : []);
    return this.launch();
  }

  /** The build output that the command names and the copy lacks. */
  get unbuilt(): string[] {
    const { built, carried } = this.job.named;
    return [...built, ...carried].filter((path) => !existsSync(join(this.copy.root, path)));
  }

  /** What lies in `rebuilt` has proved to be build output. */
  private carry(rebuilt: string[]): void {
    const { copy, job } = this;
    for (const path of job.named.carried) {
      if (rebuilt.some((made) => `${path}/`.startsWith(`${made}/`))) continue;
      const [source, target] = [join(copy.original.root, path), join(copy.root, path)];
      const content = this.relocation.content(source);
      if (existsSync(target) && typeof content !== 'string') continue;
      copy.write({ [path]: content });
      chmodSync(target, statSync(source).mode);
    }
  }

  private async launch(): Promise<Outcome> {
    const { copy, job, relocation } = this;
    const cwd = relocation.inCopy(job.cwd);
    mkdirSync(cwd, { recursive: true });
    const supervision = supervisionOf(copy, { timeoutMs: job.timeoutSeconds * 1000 });
    const printed = { stdout: '', stderr: '' };
    const { exitCode, exceeded, tail } = await launch(
      {
        ...relocation.command(job.command, job.cwd),
        env: { PWD: cwd },
        path: await toolFolders({ ...supervision, cwd }),
      },
      { ...supervision, cwd, printed, endsLeftovers: true },
    ).catch((error: unknown) => {
      throw this.refusal(causeOf(error), 'not found');
    });
    if (exceeded) {
      const limit = counted(job.timeoutSeconds, 'second');
      throw this.refusal(`The command did not end within ${limit}. If it needs longer, raise --timeout.`);
    }
    const missing = SHELL_FOUND_NONE.exec(printed.stderr)?.[0];
    if (missing ?? (exitCode !== null && couldNotRun(exitCode) && NOT_STARTED.test(tail)))
      throw this.refusal(
        `A program did not start${quotedError(tail, missing)}. Check its name, or install it.`,
        tail,
      );
    if (STREAMS.some((stream) => printed[stream].length > MOST_CHARACTERS))
      throw this.refusal('The command printed over 20 MB. Have it print less, or a checksum.');
    const [stdout, stderr] = [relocation.back(printed.stdout), relocation.back(printed.stderr)];
    return { exitCode, stdout, stderr, tail: relocation.back(tail) };
  }

  /** `output` may show that the copy is at fault. */
  private refusal(cause: string, output = ''): Refusal {
    const unbuilt = NOT_STARTED.test(output) && !hasBuild(this.copy.plan) ? this.unbuilt : [];
    const fault = unbuilt.length > 0 ? withoutBuild(unbuilt) : output && copyFaultIn(output, this.copy);
    const lines = [`Could not run ${WHERE[this.side]}. ${cause}`, ...(fault ? [fault] : [])];
    return new Refusal(this.relocation.back(lines.join('\n')));
  }
}
