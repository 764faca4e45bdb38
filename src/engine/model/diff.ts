// Two versions of a project, file by file. Paths are relative to the repository's root, with `/`.

export interface FileVersion {
  path: string;
  /** With `\n` line ends. `null` when it was not read: binary, huge, a link, or someone else's code. */
  text: string | null;
  /** It would have been read, but for its size. */
  tooLarge?: true;
}

/** Lines `start` to `start + count - 1`, counted from 1. With a count of 0, the gap after line `start`. */
export interface Span {
  start: number;
  count: number;
}

export interface Hunk {
  removed: Span;
  added: Span;
}

export interface FileDiff {
  /** `null` for a new file. */
  before: FileVersion | null;
  /** `null` for a deleted file. */
  after: FileVersion | null;
  /** In order, with no context lines. None where the text was not read. */
  hunks: Hunk[];
}

export interface Diff {
  files: FileDiff[];
  /** The test files of the new version, changed or not, that hold one of these words. */
  testsNaming?: (words: string[]) => Promise<FileVersion[]>;
}
