// Deadlines. The toolkit's own retries last over a minute a call, and cannot be cancelled.

const CALL_MS = 8000;
const SHORTEST_MS = 2500;
/** Once failed calls have cost this long, each further call gets the shortest deadline. */
const BUDGET_MS = 30_000;
const SLOWEST_BYTES_PER_MS = 1000;

export class TimedOut extends Error {}

export interface Allowance {
  /** In place of the usual deadline. */
  seconds?: number;
  /** A transfer of this size gets more time. */
  bytes?: number;
}

/** One for the whole step, so that it ends soon however many services are down. */
export class Deadlines {
  #lostMs = 0;
  #lastFailure = 0;

  /** What the next call gets, in milliseconds. */
  limit({ seconds, bytes = 0 }: Allowance = {}): number {
    const left = Math.max(SHORTEST_MS, BUDGET_MS - this.#lostMs);
    return Math.min(seconds ? seconds * 1000 : CALL_MS, left) + bytes / SLOWEST_BYTES_PER_MS;
  }

  /** Work that ignores the signal is abandoned at the deadline, and ends with the process. */
  async within<T>(work: (signal: AbortSignal) => Promise<T>, allowance?: Allowance): Promise<T> {
    const [start, limit] = [Date.now(), this.limit(allowance)];
    const controller = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new TimedOut(`no answer in ${Math.round(limit / 1000)} seconds`));
        controller.abort();
      }, limit);
    });
    try {
      return await Promise.race([deadline, work(controller.signal)]);
    } catch (error) {
      // Calls that fail side by side cost their time once.
      this.#lostMs += Date.now() - Math.max(start, this.#lastFailure);
      this.#lastFailure = Date.now();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
