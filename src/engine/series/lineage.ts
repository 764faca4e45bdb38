// Where a branch comes from, as far as HEAD's reflog tells. It needs no clock.

export interface Lineage {
  /** The branch's name, and those that it had before. */
  names: Set<string>;
  /** The branch that it was made from, that one's own parent, and so on. */
  parents: Set<string>;
  /** The commit at which each branch was first checked out. */
  starts: Map<string, string>;
}

/** `moves` is the reflog, newest first. */
export function lineageOf(branch: string | undefined, moves: { id: string; action: string }[]): Lineage {
  interface Known {
    names: string[];
    parent?: Known;
    start?: string;
  }
  const known = new Map<string, Known>();
  for (const { id, action } of moves.toReversed()) {
    const [, from, to] =
      /^(?:checkout: moving from|Branch: renamed) (\S+) to (\S+)$/.exec(
        action.replaceAll('refs/heads/', ''),
      ) ?? [];
    if (from === undefined || to === undefined) continue;
    const source = known.get(from) ?? { names: [from] };
    known.set(from, source);
    if (action.startsWith('Branch')) {
      source.names.push(to);
      known.delete(from);
      known.set(to, source);
    } else if (!known.has(to)) known.set(to, { names: [to], parent: source, start: id });
  }

  const own = branch === undefined ? undefined : (known.get(branch) ?? { names: [branch] });
  const parents = new Set<string>();
  for (let parent = own?.parent; parent; parent = parent.parent)
    for (const name of parent.names) parents.add(name);
  return {
    // A former name that has been given to another branch since is that branch's.
    names: new Set(own?.names.filter((name) => (known.get(name) ?? own) === own)),
    parents,
    starts: new Map([...known].flatMap(([name, { start }]) => (start ? [[name, start]] : []))),
  };
}
