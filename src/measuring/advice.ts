// What to tell a person whose tests were not found, or wrote no report.
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import { causeOf } from '../base/refusal.js';
import { CONFIG_FILE } from '../config/load.js';
import { callsRunner, detectRunner } from '../ecosystems/detect.js';
import { FOREIGN_FOLDERS } from '../ecosystems/project-folders.js';
import { recipeFor, type Recipe } from '../ecosystems/recipes.js';
import { ECOSYSTEMS } from '../ecosystems/table.js';
import { isAuthored, isTestSupport, isTooling } from '../engine/model/paths.js';

/** For a folder in which no runner was found. `undefined` when nothing in it is recognised. */
export async function setupAdvice(dir: string): Promise<string | undefined> {
  const recipe = recipeFor(dir);
  if (recipe) return inWords(recipe);
  const applications = await applicationsBelow(dir);
  if (applications.size === 0) return undefined;
  const projects = [...applications.keys()];
  return [
    `There are projects in subfolders: ${projects.join(', ')}. Run this command in one of them, or judge them all with this in ${CONFIG_FILE}: ${JSON.stringify({ projects })}`,
    ...[...applications].flatMap(([folder, own]) => (own ? inWords(own, `${folder}/`) : [])),
  ].join('\n');
}

/** For a user's command that wrote no test report. */
export async function reportAdvice(command: string, cwd: string): Promise<string | undefined> {
  if (await callsRunner(command, cwd))
    return `Leave out --run and "run", and the flags for a report are added for you. If that runs other tests, put this in ${CONFIG_FILE}: ${JSON.stringify({ checks: { test: command } })}`;
  const recipe = recipeFor(cwd, command);
  return recipe && inWords(recipe);
}

/** The configuration comes last and on one line, so that it can be copied from any front's output. */
function inWords({ name, config, needs }: Recipe, folder = ''): string {
  return `There is a recipe for ${name}. ${needs} Put this in ${folder}${CONFIG_FILE}: ${JSON.stringify(config)}`;
}

/** The outermost folders, up to two levels down, that have tests. Those with no runner have a recipe. */
async function applicationsBelow(dir: string): Promise<Map<string, Recipe | undefined>> {
  const files = await glob(['*/*', '*/*/*'], {
    cwd: dir,
    ignore: FOREIGN_FOLDERS,
    followSymbolicLinks: false,
  });
  const own = files.filter(
    (path) => isAuthored(`${dirname(path)}/`) && !isTestSupport(path) && !isTooling(path),
  );
  const manifests = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.manifests);
  const found = new Map<string, Recipe | undefined>();
  for (const folder of [...new Set(own.map((path) => dirname(path)))].sort()) {
    if (found.has(dirname(folder))) continue;
    const hasManifest = manifests.some((name) => files.includes(`${folder}/${name}`));
    // A manifest that cannot be read is told of when its project is run.
    const runner = hasManifest && (await detectRunner(join(dir, folder)).catch(causeOf));
    const recipe = runner ? undefined : recipeFor(join(dir, folder));
    if (runner || recipe) found.set(folder, recipe);
  }
  return found;
}
