// Questions about commits, put to the checkout first and to GitHub where that has no answer.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { FileReader } from '../assess/gate.js';
import { once } from '../base/once.js';
import { messageOf, Refusal } from '../base/refusal.js';
import { fetchCommit, readCommit } from '../git/fetch.js';
import { readFilesAt } from '../git/repository.js';
import type { PullEvent } from './event.js';
import { Ancestors, compare, fileAt, parentsOf } from './github/commits.js';
import type { WorkflowStep } from './step.js';

const FETCH_SECONDS = 15;

/** The commit that a pull request's work is measured from. */
export interface Base {
  commit: string;
  /** Why it is only the payload's word, which may be stale: a diff from it could hold other people's work. */
  doubt?: string;
}

export class Checkout {
  readonly #fetches = new Map<string, Promise<string>>();

  readonly #ancestors = new Map<string, Ancestors>();

  constructor(private readonly step: WorkflowStep) {}

  /** The commit that the reports are from. */
  get commit(): string {
    return this.step.head ?? this.step.sha;
  }

  /** When that commit was made, if the checkout tells. */
  async time(): Promise<number | undefined> {
    const { root, head } = this.step;
    return head === undefined ? undefined : (await readCommit(root, head)).time;
  }

  /** The merge commit's first parent or, where the workflow checked out the head itself, the merge base. */
  async baseOf(pull: PullEvent): Promise<Base> {
    const { root, head, sha, api, eventName } = this.step;
    try {
      const parents = head ? (await readCommit(root, head)).parents : await parentsOf(api, sha);
      const isMerge =
        parents[1] === pull.head.commit || (this.commit === sha && eventName === 'pull_request');
      if (isMerge && parents[0] && this.commit !== pull.head.commit) return { commit: parents[0] };
      if (this.commit === sha && eventName === 'pull_request_target') {
        throw new Refusal(
          'This pull_request_target run has the base checked out, so its reports say nothing of the pull ' +
            'request. Run on pull_request, and post with the command comment in a workflow_run workflow.',
        );
      }
      return { commit: (await compare(api, pull.base.commit, pull.head.commit)).mergeBase };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return { commit: pull.base.commit, doubt: messageOf(error) };
    }
  }

  ancestorsOf(commit: string): Ancestors {
    return once(this.#ancestors, commit, () => new Ancestors(this.step.api, commit));
  }

  /** Fetches the base, so that it can be measured and a diff can start from it. */
  async revisionOf({ commit, doubt }: Base): Promise<string> {
    if (doubt) throw new Error(`the base commit is not known for sure (${doubt}).`);
    await this.fetch(commit);
    return commit;
  }

  filesAt(commit: string): FileReader {
    return async (paths) => {
      try {
        return await readFilesAt(await this.fetch(commit), commit, paths);
      } catch {
        // Each path costs a call, so one of many is asked for only if the work has a file there.
        const read = async (path: string): Promise<Uint8Array | null> => {
          const here = statSync(join(this.step.root, path), { throwIfNoEntry: false });
          if (here?.isDirectory()) return new Uint8Array();
          return here || paths.length === 1 ? fileAt(this.step.api, commit, path) : null;
        };
        return Promise.all(paths.map(read));
      }
    };
  }

  /** Tries once for each commit, and gives the checkout's root. */
  fetch(commit: string): Promise<string> {
    const { root, head, remote, deadlines } = this.step;
    return once(this.#fetches, commit, async () => {
      if (!head) throw new Error('there is no git checkout. Run actions/checkout before this step.');
      await deadlines.within((signal) => fetchCommit(root, commit, remote, signal), {
        seconds: FETCH_SECONDS,
      });
      return root;
    });
  }
}
