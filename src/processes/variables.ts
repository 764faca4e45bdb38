// Windows ignores the case of a variable's name, and usually spells PATH as `Path`. A copy of `process.env` does not.

const keyOf = (name: string): string => (process.platform === 'win32' ? name.toUpperCase() : name);

/** A copy of this process's environment in which `.PATH` and its like can be read on any system. */
export function ownVariables(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).map(([name, value]) => [keyOf(name), value]));
}

/** Each variable once, with its last value, and spelled as this process got it. */
export function mergedVariables(...layers: (NodeJS.ProcessEnv | undefined)[]): NodeJS.ProcessEnv {
  const entries = layers.flatMap((layer) => Object.entries(layer ?? {}));
  const names = [...entries.map(([name]) => name), ...Object.keys(process.env)];
  const spellings = new Map(names.map((name) => [keyOf(name), name]));
  return Object.fromEntries(entries.map(([name, value]) => [spellings.get(keyOf(name)) ?? name, value]));
}

export function variableIn(env: NodeJS.ProcessEnv, wanted: string): string | undefined {
  return Object.entries(env).findLast(([name]) => keyOf(name) === keyOf(wanted))?.[1];
}
