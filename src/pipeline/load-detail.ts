import type { Detail } from '../engine/detail.js';

export type LoadDetail = (key: string) => Promise<Detail | null>;

/** Decoding is slow, and the baseline is often an earlier run of the same code too. */
export function loadingOnce(load: LoadDetail): LoadDetail {
  const loads = new Map<string, Promise<Detail | null>>();
  return (key) => {
    const loading = loads.get(key) ?? load(key);
    loads.set(key, loading);
    return loading;
  };
}
