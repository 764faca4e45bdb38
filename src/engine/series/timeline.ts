// A series as the reports show it: each figure beside the peak that it was held to, and what each run found.
import { groupBy } from '../../base/group.js';
import { readingsOf, worseBy } from '../measures/compare.js';
import { exceeds } from '../measures/figures.js';
import type { Measure } from '../measures/measure.js';
import { runningPeaks, sinceInstalled } from '../measures/peak.js';
import { measuresOf } from '../measures/table.js';
import type { Checkpoint, History, Mark } from '../model/checkpoint.js';
import type { Settings } from '../model/settings.js';
import { lastGoodCheckpoint } from './baseline.js';
import { newErrorsAt } from './breaks.js';
import { pastFindingsOf, type JudgedCheckpoint } from './past-findings.js';
import { replayErrors } from './replay.js';

/** A checkpoint, with what was said of it. */
export interface TimelineEntry extends JudgedCheckpoint {
  accept: Mark | undefined;
}

/** One figure over the full runs. */
export interface Course {
  measure: Measure;
  values: (number | null)[];
  peaks: (number | null)[];
  /** Why the latest peak is not the best value of all, if it is not. */
  peakNote: string | undefined;
}

export interface Timeline {
  steps: TimelineEntry[];
  /** The steps that are full runs. */
  runs: TimelineEntry[];
  courses: Course[];
  /** The baseline that `check` would take next. */
  lastGood: Checkpoint | undefined;
  settings: Settings;
}

export interface FlakyTest {
  test: string;
  /** In how many checkpoints it showed as flaky. */
  count: number;
  last: Checkpoint;
}

export function timelineOf(series: History, settings: Settings): Timeline {
  const accepts = new Map(
    series.marks.filter(({ kind }) => kind === 'accept').map((mark) => [mark.checkpoint, mark]),
  );
  const stretches = stretchesOf(series.checkpoints, ({ id }) => accepts.has(id));
  const full = stretches.map((stretch) => stretch.filter(({ partial }) => !partial));
  const replayed = new Map(full.flatMap((stretch) => [...replayErrors(stretch, settings)]));
  const steps = series.checkpoints.map((checkpoint) => ({
    checkpoint,
    findings: pastFindingsOf(checkpoint, replayed.get(checkpoint)),
    accept: accepts.get(checkpoint.id),
  }));
  const restart = accepts.has(stretches.at(-1)?.[0]?.id)
    ? 'since the last accept'
    : 'since the ratchet was installed';
  return {
    steps,
    settings,
    runs: steps.filter(({ checkpoint }) => !checkpoint.partial),
    lastGood: lastGoodCheckpoint(series, settings),
    courses: measuresOf(full.flat(), settings.metrics).map((measure) => courseOf(measure, full, restart)),
  };
}

/** The peak starts afresh at each accept, and where the ratchet was installed. */
function stretchesOf(
  checkpoints: Checkpoint[],
  isAccepted: (checkpoint: Checkpoint) => boolean,
): Checkpoint[][] {
  let accepts = 0;
  return [...groupBy(checkpoints, (checkpoint) => (isAccepted(checkpoint) ? ++accepts : accepts)).values()]
    .flatMap((stretch) => {
      const held = sinceInstalled(stretch);
      return [stretch.slice(0, stretch.length - held.length), held];
    })
    .filter((stretch) => stretch.length > 0);
}

function courseOf(measure: Measure, stretches: Checkpoint[][], restart: string): Course {
  const readings = new Map(
    readingsOf(measure, stretches.flat()).map((reading) => [reading.checkpoint, reading]),
  );
  const valuesOf = (runs: Checkpoint[]): (number | null)[] =>
    runs.map((run) => readings.get(run)?.value ?? null);
  const peaks = stretches.flatMap((runs) => {
    const running = runningPeaks(
      measure,
      runs.flatMap((run) => readings.get(run) ?? []),
    );
    let seen = 0;
    return runs.map((run) => running[(readings.has(run) ? ++seen : seen) - 1] ?? null);
  });
  const peak = peaks.at(-1) ?? null;
  const hasBetter = (runs: Checkpoint[]): boolean =>
    valuesOf(runs).some(
      (value) => value !== null && peak !== null && exceeds(worseBy(measure, value, peak), 0),
    );
  const notes = [
    hasBetter(stretches.slice(0, -1).flat()) && restart,
    hasBetter(stretches.at(-1) ?? []) && 'deleted code aside',
  ];
  return {
    measure,
    values: valuesOf(stretches.flat()),
    peaks,
    peakNote: notes.filter(Boolean).join(', ') || undefined,
  };
}

/** The full runs at which something new went wrong, each with only that. Latest first. */
export function breaksOf({ runs }: Timeline): TimelineEntry[] {
  return runs
    .map((run, index) => {
      const before = runs[index - 1];
      return { ...run, findings: newErrorsAt(run, before?.accept ? undefined : before) };
    })
    .filter(({ findings }) => findings.length > 0)
    .reverse();
}

/** Every accept, with the checkpoint that it accepted if the history still has it. Latest first. */
export function acceptsOf({
  marks,
  checkpoints,
}: History): { accept: Mark; checkpoint: Checkpoint | undefined }[] {
  const byId = new Map<string | undefined, Checkpoint>(
    checkpoints.map((checkpoint) => [checkpoint.id, checkpoint]),
  );
  return marks
    .filter(({ kind }) => kind === 'accept')
    .map((accept) => ({ accept, checkpoint: byId.get(accept.checkpoint) }))
    .reverse();
}

/** Most often flaky first. */
export function flakiestTests({ checkpoints }: History): FlakyTest[] {
  const sightings = checkpoints.flatMap((last) => (last.flaky ?? []).map((test) => ({ test, last })));
  return [...groupBy(sightings.reverse(), ({ test }) => test).values()]
    .flatMap((seen) => (seen[0] ? { ...seen[0], count: seen.length } : []))
    .sort((a, b) => b.count - a.count);
}
