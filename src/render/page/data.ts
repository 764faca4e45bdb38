// What the page's script is given. It draws this, and words little itself.

export interface PageFinding {
  message: string;
  /** `error`, `warning` or `inherited`. */
  tone: string;
  /** Tests and places, and last how many more there are. */
  names?: string[];
}

export interface PagePoint {
  /** In UTC, such as "2025-11-09 10:30". */
  time: string;
  /** Such as "uncommitted work on ", which stands before the commit. */
  work?: string;
  commit?: string;
  /** Branch, response and so on. */
  place: string;
  figures: string;
  findings?: PageFinding[];
  /** The reason, if it was accepted. */
  accepted?: string;
  startsConversation?: true;
}

export interface PageLine {
  /** The name of its colour in the style sheet. */
  colour: string;
  values: (number | null)[];
  /** The indexes at which there was an error about this figure. */
  errors: number[];
}

export interface PageTrend extends PageLine {
  /** The id of its chart's element. */
  id: string;
  /** What follows a number on the axis. */
  unit: string;
  leastRange: number;
  peaks: (number | null)[];
  /** The lower edge of the band; absent for a figure that has none. */
  floors?: (number | null)[];
  /** The indexes at which a fall began that ended in an error. */
  falls: number[];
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
  /** A commit's page is this and its id. */
  commitsUrl?: string;
  /** The full runs in order, then the partial runs of conversations. */
  points: PagePoint[];
  trends: PageTrend[];
  /** Latest first. */
  conversations: PageConversation[];
}
