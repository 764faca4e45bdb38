import type { Marker } from './language.js';
import type { Node } from './node.js';

/** The highest number in a setting such as `process.env.CI ? 2 : 0`, or 1 if it has none. */
export function retriesIn(setting: string): number {
  const numbers = setting
    .match(/\b\d+\b/g)
    ?.slice(0, 10)
    .map(Number);
  return numbers ? Math.max(...numbers) : Number(!/^(false|undefined|null)$/i.test(setting));
}

/** `count` is the argument or option that says how often. */
export function retryMarker(node: Node, quote: string, count: Node | undefined): Marker[] {
  const times = retriesIn(count?.text ?? '');
  return times > 0 ? [{ kind: 'retry', node, quote, times }] : [];
}
