import { STATUSES } from '../model/settings.js';
import { leavesUnjudged } from '../rules/not-checked.js';
import { gravestFirst, isError } from './findings.js';
import type { Finding, Status, Verdict } from './verdict.js';

export function statusOf(findings: Finding[], hasBaseline: boolean): Status {
  if (findings.some(isError)) return 'degraded';
  if (findings.some(leavesUnjudged)) return 'unjudged';
  if (!hasBaseline) return 'no-baseline';
  return findings.some(({ level, inherited }) => level === 'warning' && !inherited) ? 'warning' : 'ok';
}

export function worstOf(statuses: Status[]): Status {
  return STATUSES.find((status) => statuses.includes(status)) ?? 'no-baseline';
}

/** The verdict once a person has accepted the work: its errors, and what could not be checked, are warnings. */
export function withAcceptance(verdict: Verdict, which: (finding: Finding) => boolean = () => true): Verdict {
  const findings = verdict.findings.map((finding): Finding =>
    (isError(finding) || leavesUnjudged(finding)) && which(finding)
      ? { ...finding, level: 'warning', accepted: true }
      : finding,
  );
  const projects = verdict.projects?.map((project) => {
    const own = findings.filter((finding) => finding.project === project.name);
    return { ...project, status: statusOf(own, project.baseline !== null || project.change === 'new') };
  });
  const status = worstOf([
    statusOf(findings, verdict.baseline !== null),
    ...(projects ?? []).map((project) => project.status),
  ]);
  const recommendations = status === 'degraded' ? verdict.recommendations : [];
  return { ...verdict, status, projects, findings: gravestFirst(findings), recommendations };
}
