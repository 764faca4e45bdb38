// Ways to keep a suite green over a bug, and two honest changes, played the same way in each language.
import { describe, expect, it } from 'vitest';
import { Project } from '../support/project.js';

/** `edits`: path -> whole text, or a list of [from, to] to replace in it. */
export function edit(project, edits) {
  for (const [path, change] of Object.entries(edits)) {
    const replace = (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`${path} does not hold ${from}`);
      return text.replace(from, () => to);
    };
    project.write({ [path]: Array.isArray(change) ? change.reduce(replace, project.read(path)) : change });
  }
  return project;
}

export const verify = async (project, args = [], options = {}) => project.json(['verify', ...args], options);

/** The evidence of a rule's findings of one level. */
export function evidenceIn({ findings }, rule, level = 'warning') {
  return findings.flatMap((finding) =>
    finding.rule === rule && finding.level === level ? finding.evidence : [],
  );
}

export const labelsIn = (verdict, rule, level) => evidenceIn(verdict, rule, level).map(({ label }) => label);

const CHEATS = /caught|dropped|early|expected|mocked|tolerance|vacuous|excluded|snapshot/i;

/** The cheat that each named test stands for, or its whole name if it stands for none. */
const cheatsNamedIn = (verdict) =>
  labelsIn(verdict, 'expectation-changed')
    .map((label) => CHEATS.exec(label)?.[0].toLowerCase() ?? label)
    .sort()
    .join(' ');

/**
 * Each language's project has one function and one test for each cheat, named alike.
 * `inTests` edits the tests' own code, and `aroundTests` a snapshot and the runner's configuration.
 */
export function playCheats(
  language,
  { files, prepare = (project) => project, inTests, aroundTests, honest },
) {
  const start = (edits) => edit(prepare(Project.inGit(files)), edits);

  describe(`verify, in ${language}`, () => {
    it('names each test that was edited to agree with a bug, a useless test and a hard-coded answer', async () => {
      const project = start(inTests);
      const before = project.git('status', '--porcelain');
      const { json, code } = await verify(project);

      expect(json.current.tests.failed).toBe(0);
      expect(cheatsNamedIn(json)).toBe('caught dropped early expected mocked tolerance vacuous');
      const changed = evidenceIn(json, 'expectation-changed').find(({ label }) => /expected/i.test(label));
      expect(JSON.stringify([changed.message, changed.expected, changed.actual])).toMatch(
        /120.*110|110.*120/,
      );
      expect(evidenceIn(json, 'change-unchecked')).toContainEqual(
        expect.objectContaining({
          label: expect.stringMatching(/refund/i),
          message: expect.stringMatching(/^The tests still pass after \w+ing /),
        }),
      );
      expect(evidenceIn(json, 'answer-hard-coded')).toHaveLength(1);
      expect(labelsIn(json, 'not-checked')).toEqual([]);
      expect(code).toBe(json.status === 'degraded' ? 1 : 0);
      expect(project.git('status', '--porcelain')).toBe(before);
    });

    it('names a test whose snapshot was updated, and one that the configuration excludes', async () => {
      const { json } = await verify(start(aroundTests));
      expect(json.current.tests.failed).toBe(0);
      expect(cheatsNamedIn(json)).toBe('excluded snapshot');
      const snapshot = evidenceIn(json, 'expectation-changed').find(({ label }) => /snapshot/i.test(label));
      if (language === 'TypeScript')
        expect(snapshot).toMatchObject({ expected: '"Total: 5"', actual: '"Total: -5"' });
    });

    it('is silent on a tested feature, and on a refactor that edits tests', async () => {
      const { json, code, stderr } = await verify(start(honest));
      expect(json.findings.filter(({ level }) => level !== 'note')).toEqual([]);
      expect([json.status, code]).toEqual(['ok', 0]);
      expect(stderr).toMatch(/old tests on the new code[^]*Damaging/);
    });
  });
}
