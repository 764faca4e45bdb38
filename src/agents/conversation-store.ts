// One file a conversation, under the worktree's own git directory.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Repository } from '../git/repository.js';
import { conversationJson, readConversationState, type Conversation } from '../history/conversation-state.js';
import { withLockedFile } from '../history/locked-file.js';

const KEPT = 100;
// A second delivery of an event waits here while the first runs the tests.
const LOCKING = { staleSeconds: 20, waitSeconds: 300 };

export type Save = (conversation: Conversation) => Promise<void>;

export class ConversationStore {
  /** The output of the last run. */
  readonly log: string;
  private readonly folderIn: (gitDir: string) => string;
  private readonly file: string;

  /** `series` keeps apart hooks that follow the same session with different flags. */
  constructor(
    private readonly repository: Repository,
    series: string,
    session: string,
  ) {
    this.folderIn = (gitDir) => join(conversationsFolder(gitDir), digest(series));
    this.file = `${digest(session)}.json`;
    this.log = logOf(this.pathIn(repository.gitDir));
  }

  locked<Result>(work: (save: Save) => Promise<Result>): Promise<Result> {
    return withLockedFile(this.pathIn(this.repository.gitDir), LOCKING, (write) =>
      work((conversation) => write(conversationJson(conversation))),
    );
  }

  read(): Promise<Conversation | undefined> {
    return readConversation(this.pathIn(this.repository.gitDir));
  }

  /** This session, as it is in the worktree where the agent was last. */
  readFromAnyWorktree(): Promise<Conversation | undefined> {
    const { commonDir } = this.repository;
    const paths = [commonDir, ...entriesOf(join(commonDir, 'worktrees'))].map((dir) => this.pathIn(dir));
    return readConversation(newestFirst(paths.filter(existsSync))[0]);
  }

  /** A cleared or forked context arrives under a new session id, with no word of the old one. */
  readMostRecent(): Promise<Conversation | undefined> {
    return readConversation(this.newestFirst()[0]);
  }

  forgetOldest(): void {
    for (const path of this.newestFirst().slice(KEPT))
      for (const file of [path, logOf(path)]) rmSync(file, { force: true });
  }

  private pathIn(gitDir: string): string {
    return join(this.folderIn(gitDir), this.file);
  }

  private newestFirst(): string[] {
    return newestFirst(statesIn(this.folderIn(this.repository.gitDir)));
  }
}

/** Every conversation of a worktree that is still remembered. */
export async function readConversations(gitDir: string): Promise<Conversation[]> {
  const paths = entriesOf(conversationsFolder(gitDir)).flatMap(statesIn);
  return (await Promise.all(paths.map(readConversation))).filter((found) => found !== undefined);
}

/** A conversation that cannot be read starts again, and the person is told of the new baseline. */
async function readConversation(path: string | undefined): Promise<Conversation | undefined> {
  try {
    return path === undefined ? undefined : await readConversationState(path);
  } catch {
    return undefined;
  }
}

function conversationsFolder(gitDir: string): string {
  return join(gitDir, 'quality-ratchet', 'conversations');
}

function logOf(state: string): string {
  return state.replace(/json$/, 'log');
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

function entriesOf(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

function statesIn(folder: string): string[] {
  return entriesOf(folder).filter((path) => path.endsWith('.json'));
}

function newestFirst(paths: string[]): string[] {
  const times = new Map(paths.map((path) => [path, statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0]));
  return paths.sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
}
