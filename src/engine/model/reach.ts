/** What one test file ran of the project's source, as the runner's coverage tells. */
export interface Reach {
  /** Empty for what ran before any test, as on import. */
  test: string;
  /** By source file: the lines that ran or, from a runner that knows only those, the names of the functions. */
  ran: Record<string, (number | string)[]>;
}

/** `lines` are those of the function that are of interest. */
export function hasRun(
  { ran }: Reach,
  { file, name, lines }: { file: string; name: string; lines: number[] },
): boolean {
  const ownName = /[\w$]+$/.exec(name)?.[0];
  return (
    ran[file]?.some((each) => (typeof each === 'number' ? lines.includes(each) : each === ownName)) ?? false
  );
}
