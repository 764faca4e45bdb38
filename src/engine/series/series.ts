import { precedes, type Checkpoint, type History, type Mark, type Placement } from '../model/checkpoint.js';

/** The checkpoints and marks that `belongs` picks, from the last reset on. */
export function selectSeries(history: History, belongs: (placement: Placement) => boolean): History {
  const marks = history.marks.filter(belongs);
  const resets = marks.filter((mark) => mark.kind === 'reset');
  const survives = (placement: Placement): boolean => !resets.some((reset) => precedes(placement, reset));
  return { checkpoints: history.checkpoints.filter(belongs).filter(survives), marks: marks.filter(survives) };
}

/** The accept in force: the one whose checkpoint is latest in the series. */
export function lastAccept(series: History): Mark | undefined {
  const accepts = new Map(series.marks.map((mark) => [mark.kind === 'accept' && mark.checkpoint, mark]));
  const start = series.checkpoints.findLast((checkpoint) => accepts.has(checkpoint.id));
  return start && accepts.get(start.id);
}

/** The checkpoints that the rules look at: the last accepted one, and all after it. */
export function sinceStart(series: History): Checkpoint[] {
  const start = lastAccept(series)?.checkpoint;
  return series.checkpoints.slice(
    Math.max(
      0,
      series.checkpoints.findIndex(({ id }) => id === start),
    ),
  );
}

/** The series as it was before `checkpoint`. */
export function seriesBefore(series: History, checkpoint: Checkpoint): History {
  return {
    ...series,
    checkpoints: series.checkpoints.slice(
      0,
      series.checkpoints.findIndex(({ id }) => id === checkpoint.id),
    ),
  };
}
