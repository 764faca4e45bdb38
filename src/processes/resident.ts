// A test runner that stays loaded between runs. It is started as for one run, and a plugin of ours may then keep it
// alive: that prints a line when a run is over, and waits for the next order in a file. A runner that cannot stay exits.
import { randomUUID } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { lastLines, launch, TAIL_CHARACTERS, type Ending, type Launch, type Supervision } from './launch.js';
import { endOrphans, endProcessTree } from './process-tree.js';
import { watchLimits, type ProcessLimits } from './watch-limits.js';

/** The variable in which the plugin finds the path of its orders. It prints that path and the exit code after each run. */
const ORDERS_VARIABLE = 'QUALITY_RATCHET_ORDERS';

/** Only there can what a run leaves running be told from the runner's own processes. */
export const CAN_KEEP_LOADED = process.platform === 'linux';

const EXIT_MS = 1000;

export class Resident {
  isAlive = true;
  private readonly orders: string;
  private readonly ended: Promise<Ending>;
  private pid = 0;
  private printed = '';
  private onPrint = (): void => undefined;

  /** Starts the first run. `folder` must outlast it. */
  constructor(command: Launch, supervision: Supervision, folder: string) {
    this.orders = join(folder, randomUUID());
    const output = new Writable({
      write: (chunk: Buffer, _, done) => {
        this.printed = (this.printed + chunk.toString()).slice(-TAIL_CHARACTERS);
        this.onPrint();
        done();
      },
    });
    // The limits are for each run, so they are kept here.
    const unlimited = {
      ...supervision,
      output,
      timeoutMs: undefined,
      memoryLimit: undefined,
      endsLeftovers: true,
    };
    this.ended = launch(
      { ...command, env: { ...command.env, [ORDERS_VARIABLE]: this.orders } },
      { ...unlimited, onStart: (pid) => (this.pid = pid) },
    ).finally(() => (this.isAlive = false));
    this.ended.catch(() => undefined);
  }

  /** Waits for the end of a run: that of `order`, or else the first. */
  async run(limits: ProcessLimits, order?: object): Promise<Ending> {
    if (order) this.send(order);
    const watch = this.pid > 0 ? watchLimits(this.pid, limits) : undefined;
    const answered = new Promise<number>((resolve) => {
      this.onPrint = () => {
        const [, exitCode] = /^ (\d+)\n/.exec(this.printed.split(this.orders)[1] ?? '') ?? [];
        if (exitCode) resolve(Number(exitCode));
      };
    });
    try {
      const exitCode = await Promise.race([answered, this.ended.then((ending) => ending.exitCode)]);
      if (this.isAlive) endOrphans(this.pid);
      return { exitCode, ...watch?.seen, tail: lastLines(this.printed.split(this.orders)[0] ?? '') };
    } finally {
      watch?.stop();
    }
  }

  async close(): Promise<void> {
    if (!this.isAlive) return;
    // One that exits by itself has its time counted as ours, as `time` and the benchmark expect.
    this.send(null);
    const timer = setTimeout(() => this.end(), EXIT_MS);
    await this.ended.catch(() => undefined);
    clearTimeout(timer);
  }

  /** `null` tells it to exit. */
  private send(order: object | null): void {
    this.printed = '';
    writeFileSync(`${this.orders}.new`, JSON.stringify(order));
    renameSync(`${this.orders}.new`, this.orders);
  }

  private end(): void {
    if (this.isAlive && this.pid > 0) endProcessTree(this.pid);
  }
}
