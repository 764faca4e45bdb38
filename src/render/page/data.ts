// What the page's script is given. It draws this, and words nothing itself.

export interface PagePoint {
  /** In UTC, such as "2025-11-09 10:30". */
  time: string;
  /** Commit, branch, response and so on. */
  place: string;
  figures: string;
  findings?: string[];
  error?: true;
  /** The reason, if it was accepted. */
  accepted?: string;
  startsConversation?: true;
}

export interface PageLine {
  figure: string;
  values: (number | null)[];
}

export interface PageTrend extends PageLine {
  peaks: (number | null)[];
  /** How far below the peak the band reaches; `null` for a figure that is a count. */
  threshold: number | null;
}

export interface PageConversation {
  title: string;
  outcome: string;
  fellAt: number | null;
  /** Ascending. */
  responses: number[];
  lines: PageLine[];
  /** For each response, an index into `points`. */
  points: number[];
}

export interface PageData {
  /** The full runs in order, then the partial runs of conversations. */
  points: PagePoint[];
  trends: PageTrend[];
  /** Latest first. */
  conversations: PageConversation[];
}
