// One file a conversation, under the worktree's own git directory.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { writeFileSync as writeFileAtomicSync } from 'atomically';
import type { Conversation } from './conversation.js';

const VERSION = 1;
const KEPT = 100;

// A second delivery of an event waits here while the first runs the tests.
const LOCKING = {
  realpath: false,
  stale: 20_000,
  retries: { retries: 3000, minTimeout: 100, maxTimeout: 100 },
};

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

export class ConversationStore {
  private readonly folder: string;
  private readonly path: string;

  /** `series` keeps apart hooks that follow the same session with different flags. */
  constructor(gitDir: string, series: string, session: string) {
    this.folder = join(gitDir, 'quality-ratchet', 'conversations', digest(series));
    this.path = join(this.folder, `${digest(session)}.json`);
  }

  async locked<Result>(work: () => Promise<Result>): Promise<Result> {
    mkdirSync(this.folder, { recursive: true });
    const release = await lock(this.path, { ...LOCKING, onCompromised: () => undefined });
    try {
      return await work();
    } finally {
      await release().catch(() => undefined);
    }
  }

  read(): Conversation | undefined {
    return load(this.path);
  }

  /** A cleared or forked context arrives under a new session id, with no word of the old one. */
  readMostRecent(): Conversation | undefined {
    const [path] = this.newestFirst();
    return path === undefined ? undefined : load(path);
  }

  write(conversation: Conversation): void {
    writeFileAtomicSync(this.path, JSON.stringify({ version: VERSION, conversation }), { fsync: false });
  }

  forgetOldest(): void {
    for (const path of this.newestFirst().slice(KEPT)) rmSync(path, { force: true });
  }

  private newestFirst(): string[] {
    const paths = readdirSync(this.folder).flatMap((name) =>
      name.endsWith('.json') ? join(this.folder, name) : [],
    );
    const times = new Map(
      paths.map((path) => [path, statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0]),
    );
    return paths.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
  }
}

/** A conversation that cannot be read starts again, and the person is told of the new baseline. */
function load(path: string): Conversation | undefined {
  try {
    const stored = JSON.parse(readFileSync(path, 'utf8')) as { version: number; conversation: Conversation };
    return stored.version === VERSION ? stored.conversation : undefined;
  } catch {
    return undefined;
  }
}
