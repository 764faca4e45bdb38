/** One line of `doctor`'s answer, spelled as it is in JSON. */
export interface Diagnosis {
  topic:
    | 'configuration'
    | 'history'
    | 'runner'
    | 'coverage'
    | 'checks'
    | 'sandbox'
    | 'scratch copy'
    | 'hook'
    | 'workflow';
  /** A `problem` keeps something from working. A `warning` leaves it unused or at risk. */
  status: 'ok' | 'warning' | 'problem';
  summary: string;
  cure?: string;
}
