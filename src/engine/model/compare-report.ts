// What `compare` found. It is also the command's JSON.

export const STREAMS = ['stdout', 'stderr'] as const;

export type Stream = (typeof STREAMS)[number];

export interface SideReport {
  /** `null` when a signal ended the command. */
  exit_code: number | null;
  /** How many lines it printed, on both streams. */
  lines: number;
  /** The last of those. */
  tail: string;
}

export interface StreamDiff {
  stream: Stream;
  /** The hunks of a unified diff from the base to the work. */
  lines: string[];
  omitted_lines: number;
}

export interface CompareReport {
  /** `unsteady`: the sides differ only where two runs of the base differ too. */
  status: 'same' | 'different' | 'unsteady';
  both_failed: boolean;
  base: SideReport & { commit: string };
  work: SideReport;
  diffs: StreamDiff[];
  /** The files that the command names and the base was given, from the root. */
  carried: string[];
  notices: string[];
}
