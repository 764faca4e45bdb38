// Plays the cases of the corpus's verify/ folder. Its README.md describes their format.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { Project, REPOSITORY, scratchFolder } from './project.js';

export function playVerifyCases(kind: string) {
  const folder = join(process.env.QUALITY_RATCHET_CORPUS!, 'verify', kind);
  it.each(readdirSync(folder))(`verify/${kind}/%s`, async (name) => {
    const {
      base,
      ignored = {},
      links = {},
      work,
      needs = [],
      expect: right,
    } = JSON.parse(readFileSync(join(folder, name), 'utf8'));
    // A case may count the bytes of a path, so the folder's name is an ordinary one.
    const project = new Project(base, scratchFolder('case-'));
    project.git('init', '--quiet');
    project.commit();
    project.write(ignored);
    for (const [path, target] of Object.entries(links)) {
      mkdirSync(dirname(project.path(path)), { recursive: true });
      symlinkSync(target, project.path(path));
    }
    if (needs.some((tool) => existsSync(join(REPOSITORY, 'node_modules', tool)))) project.linkPackages();
    const { json } = await project
      .write(work)
      .json(['verify'], { env: { GOLANGCI_LINT_CACHE: scratchFolder() } });

    const seen = JSON.stringify(json, null, 1);
    const fired = json.findings?.filter(({ inherited }) => !inherited).map(({ rule }) => rule);
    expect(right.status, seen).toContain(json.status);
    expect(fired, seen).toEqual(expect.arrayContaining(right.fires));
    expect(
      fired.filter((rule) => right.silent.includes(rule)),
      seen,
    ).toEqual([]);
  });
}
