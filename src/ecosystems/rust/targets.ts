// The libraries, programs and test files of a Cargo workspace.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as v from 'valibot';
import { pathBetween } from '../../base/paths.js';
import type { TestResult } from '../../engine/model/results.js';
import { ask, type Supervision } from '../../processes/launch.js';

export interface Target {
  /** As nextest names its test program, so that a test keeps its identity with or without nextest. */
  suite: string;
  name: string;
  /** The file at its root. */
  source: string;
  manifest: string;
  workspace: string;
  hasDocTests: boolean;
}

const Metadata = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    workspace_root: v.string(),
    packages: v.array(
      v.object({
        name: v.string(),
        manifest_path: v.string(),
        targets: v.array(
          v.object({
            name: v.string(),
            kind: v.array(v.string()),
            src_path: v.string(),
            doctest: v.optional(v.boolean(), false),
          }),
        ),
      }),
    ),
  }),
);

/** None where Cargo cannot tell; the run then shows why. */
export async function readTargets(supervision: Supervision): Promise<Target[]> {
  let json = '';
  const digestStdout = (text: string): string => ((json += text), '');
  await ask(
    { program: 'cargo', args: ['metadata', '--no-deps', '--format-version=1'], digestStdout },
    supervision,
  );
  const metadata = v.safeParse(Metadata, json);
  if (!metadata.success) return [];
  const { packages, workspace_root: workspace } = metadata.output;
  return packages.flatMap(({ name: crate, manifest_path: manifest, targets }) =>
    targets.map(({ name, kind: [kind = ''], src_path: source, doctest }) => {
      const own =
        kind === 'test' ? name : /^(bin|example|bench|custom-build)$/.test(kind) ? `${kind}/${name}` : '';
      return {
        suite: own ? `${crate}::${own}` : crate,
        name,
        source,
        manifest,
        workspace,
        hasDocTests: doctest,
      };
    }),
  );
}

/** Gives each test its file, from the root: that of its innermost module which has one. */
export function placed(tests: TestResult[], targets: Target[], root: string): TestResult[] {
  const sources = new Map(targets.map(({ suite, source }) => [suite, source]));
  return tests.map((test) => {
    const source = sources.get(test.suite);
    if (!source) return test;
    const modules = test.name.split('::').slice(0, -1);
    const files = modules
      .map((_, index) => join(dirname(source), ...modules.slice(0, index + 1)))
      .flatMap((path) => [`${path}.rs`, join(path, 'mod.rs')]);
    const isDocTest = test.name.startsWith(DOC_TEST);
    const file = (isDocTest ? test.file : files.findLast((path) => existsSync(path))) ?? source;
    // A panic in a dependency or in the standard library has no place in the project.
    const thrownIn = test.source && pathBetween(root, resolve(root, test.source.file));
    const thrown =
      test.source && thrownIn && !thrownIn.startsWith('../') ? { ...test.source, file: thrownIn } : undefined;
    return { ...test, file: pathBetween(root, file), source: thrown };
  });
}

export const DOC_TEST = 'doc ';
