// The public result. verdict-schema.ts describes each field.
import type { InferOutput } from 'valibot';
import type { STATUSES } from '../model/settings.js';
import type {
  ChangeSchema,
  EvidenceSchema,
  FiguresSchema,
  FindingSchema,
  ProjectSchema,
  VerdictSchema,
} from './verdict-schema.js';

export type Status = (typeof STATUSES)[number];

export type ListedChange = InferOutput<typeof ChangeSchema>;
export type Evidence = InferOutput<typeof EvidenceSchema>;
export type Finding = InferOutput<typeof FindingSchema>;
export type Figures = InferOutput<typeof FiguresSchema>;
export type ProjectVerdict = InferOutput<typeof ProjectSchema>;
export type Verdict = InferOutput<typeof VerdictSchema>;
export type TrendPoint = Verdict['trend'][number];
