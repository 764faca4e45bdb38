// The bundle has this in place of undici (see "paths" in tsconfig.json). The toolkit imports these two names at
// start-up, for a tenth of a small run's time, and calls them only to reach another run's artifacts through Octokit.
import type * as Undici from 'undici/index.js';

const load = (): Promise<typeof Undici> => import('undici/index.js');

export const fetch: typeof Undici.fetch = async (...args) => (await load()).fetch(...args);

export class ProxyAgent {
  #agent?: Promise<Undici.ProxyAgent>;

  constructor(private readonly options: Undici.ProxyAgent.Options) {}

  dispatch(request: Undici.Dispatcher.DispatchOptions, handler: Undici.Dispatcher.DispatchHandlers): boolean {
    this.#agent ??= load().then((undici) => new undici.ProxyAgent(this.options));
    this.#agent
      .then((agent) => agent.dispatch(request, handler))
      .catch((error: unknown) => handler.onError?.(error as Error));
    return true;
  }
}
