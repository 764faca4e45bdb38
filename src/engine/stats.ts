import type { Checkpoint, History } from './checkpoint.js';
import { exceeds, fallOf, highest, mean, METRICS, type Metric } from './figures.js';
import { groupBy } from './group.js';
import { pointsOf } from './overview.js';
import type { Settings } from './settings.js';
import type { TrendPoint } from './verdict.js';

export interface MetricStats {
  current: number | null;
  peak: number | null;
  average: number | null;
  last_five: number[];
}

export interface ConversationStats {
  /** The agent's id for it; `null` where it was told from the response counts of `record`. */
  id: string | null;
  started: string;
  responses: number;
  coverage: { first: number | null; last: number | null };
  test_pass_rate: { first: number | null; last: number | null };
  /** The first response with an error, or with a figure clearly below the conversation's best. */
  fell_at_response: number | null;
}

export interface Stats {
  name: string;
  checkpoints: number;
  coverage: MetricStats;
  test_pass_rate: MetricStats;
  response_count: { average: number | null; min: number | null; max: number | null };
  conversations: ConversationStats[];
}

export function summarize(series: History, name: string, settings: Settings): Stats {
  const points = pointsOf(series.checkpoints);
  const responses = series.checkpoints.flatMap(({ response_count: count }) => count ?? []);
  const any = responses.length > 0;
  return {
    name,
    checkpoints: series.checkpoints.length,
    coverage: metricStats(points, 'coverage'),
    test_pass_rate: metricStats(points, 'test_pass_rate'),
    response_count: {
      average: any ? mean(responses) : null,
      min: any ? responses.reduce((least, count) => Math.min(least, count)) : null,
      max: any ? highest(responses) : null,
    },
    conversations: conversationsOf(series.checkpoints).map((turns) => conversationStats(turns, settings)),
  };
}

/** The hook names its conversations. Among other checkpoints, one lasts while the response count goes up. */
export function conversationsOf(checkpoints: Checkpoint[]): Checkpoint[][] {
  let unnamed = 0;
  let previous = Infinity;
  const counted = checkpoints.filter(({ response_count: count }) => count !== null);
  const groups = groupBy(counted, ({ conversation, response_count: count }) => {
    if (conversation !== undefined) return conversation;
    if ((count ?? 0) <= previous) unnamed++;
    previous = count ?? 0;
    return unnamed;
  });
  return [...groups.values()].filter((turns) => turns.length > 1);
}

function metricStats(points: TrendPoint[], metric: Metric): MetricStats {
  const values = points.flatMap((point) => point[metric] ?? []);
  const any = values.length > 0;
  return {
    current: points.at(-1)?.[metric] ?? null,
    peak: any ? highest(values) : null,
    average: any ? mean(values) : null,
    last_five: values.slice(-5),
  };
}

function conversationStats(turns: Checkpoint[], settings: Settings): ConversationStats {
  const full = turns.filter(({ partial }) => !partial);
  const ends = (metric: Metric): { first: number | null; last: number | null } => ({
    first: full[0]?.[metric] ?? null,
    last: full.at(-1)?.[metric] ?? null,
  });
  return {
    id: turns[0]?.conversation ?? null,
    started: turns[0]?.timestamp ?? '',
    responses: turns.at(-1)?.response_count ?? 0,
    coverage: ends('coverage'),
    test_pass_rate: ends('test_pass_rate'),
    fell_at_response: firstFall(turns, settings)?.response_count ?? null,
  };
}

export function firstFall(turns: Checkpoint[], { warnThreshold }: Settings): Checkpoint | undefined {
  const inherited = new Set(turns[0]?.errors);
  const peaks = { coverage: 0, test_pass_rate: 0 };
  return turns.find((turn, index) => {
    if (turn.errors?.some((rule) => !inherited.has(rule))) return true;
    // Where a verdict was given it speaks for the pass rate, since new failing tests are no fall.
    const metrics: Metric[] = turn.errors ? ['coverage'] : ['coverage', 'test_pass_rate'];
    for (const metric of METRICS) peaks[metric] = Math.max(peaks[metric], turn[metric] ?? 0);
    // Looking back from every turn would take a minute in a very long conversation.
    if (!metrics.some((metric) => peaks[metric] - (turn[metric] ?? Infinity) > warnThreshold)) return false;
    const fellFrom = (earlier: Checkpoint): boolean =>
      !earlier.partial &&
      metrics.some((metric) => exceeds(fallOf(metric, earlier, turn) ?? 0, warnThreshold));
    return !turn.partial && turns.slice(0, index).some(fellFrom);
  });
}
