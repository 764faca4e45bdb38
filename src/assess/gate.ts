// The gate: the settings and commands that work is judged by. They come from where the work began, so that it cannot
// loosen them. The list of packages does not: each side is measured with the packages that it has.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { messageOf } from '../base/refusal.js';
import { CONFIG_FILE, loadConfig, NO_CONFIG } from '../config/load.js';
import { parseConfig, type Config } from '../config/parse.js';
import type { ProjectPlace } from '../ecosystems/ecosystem.js';
import { REST, type Plan } from '../engine/model/plan.js';
import type { Settings } from '../engine/model/settings.js';
import { projectFolders } from '../measuring/projects.js';
import { NothingToMeasure, resolvePlan, type Commands, type PlanRequest } from '../measuring/resolve-plan.js';
import { repositoryPath, type ProjectSite } from './project-site.js';

export interface Gate {
  config: Config;
  /** Each project that was there at the start, with its own configuration if it had one. */
  projects: Record<string, Config | null>;
  request: PlanRequest;
  /** Where the start has no configuration: the work's first, for a side on which no tests are found without it. */
  fallback?: Commands;
  /** Why the defaults stand in for the start's configuration. */
  unreadable?: string;
}

/** Reads paths, given from the root. `null` for one that is absent, and no bytes for a folder. */
export type FileReader = (paths: string[]) => Promise<(Uint8Array | null)[]>;

/** `site.config` is the work's own. Without `start`, the work begins now. */
export async function gateAt(
  site: ProjectSite & { config: Config },
  request: PlanRequest = {},
  start?: FileReader,
): Promise<Gate> {
  const own = site.config;
  const configIn = (bytes: Uint8Array | null | undefined, path: string): Config | null =>
    bytes ? parseConfig(bytes, start ? `${path} at the base` : path) : null;
  const gate: Gate = { config: own, projects: {}, request };
  try {
    if (start) {
      const path = repositoryPath(site, site.configPath);
      const atStart = configIn((await start([path]))[0], path);
      gate.config = withHarmlessKeys(atStart ?? NO_CONFIG, own, request);
      gate.fallback = atStart ? undefined : own;
    }
    const { projects = gate.config.projects } = request;
    const folders = projects?.length ? await projectFolders(site.dir, projects) : [];
    const paths = folders.map((folder) => repositoryPath(site, join(site.dir, folder)));
    const files = paths.map((path) => posix.join(path, CONFIG_FILE));
    const found = folders.length > 0 ? await (start ?? filesIn(site.root))([...paths, ...files]) : [];
    for (const [index, folder] of folders.entries()) {
      if (folder !== REST && found[index])
        gate.projects[folder] = configIn(found[folders.length + index], files[index] ?? '');
    }
    return gate;
  } catch (error) {
    if (!start) throw error;
    const config = withHarmlessKeys(NO_CONFIG, own, request);
    return {
      config,
      projects: {},
      request,
      unreadable: `The base's configuration cannot be read: ${messageOf(error)}`,
    };
  }
}

/**
 * The work may add a `build` or a `setup`, which can do no more than the scripts that it edits anyway. It may begin
 * to list projects, as long as that leaves no test out of a run.
 */
function withHarmlessKeys(start: Config, own: Config, { purpose }: PlanRequest): Config {
  const projects = purpose === 'read' || own.projects?.join() === 'auto' ? own.projects : undefined;
  return {
    ...start,
    build: start.build ?? own.build,
    setup: start.setup ?? own.setup,
    projects: start.projects ?? projects,
  };
}

function filesIn(root: string): FileReader {
  const read = (path: string): Promise<Uint8Array | null> =>
    readFile(path).catch(() => (existsSync(path) ? new Uint8Array() : null));
  return (paths) => Promise.all(paths.map((path) => read(join(root, path))));
}

export function settingsOf({ config, projects }: Gate, folder: string): Settings {
  return (projects[folder] ?? config).settings;
}

/** The gate with each of its configurations changed. */
export function withConfigs(gate: Gate, change: (config: Config) => Config): Gate {
  const projects = Object.entries(gate.projects).map(
    ([folder, config]) => [folder, config && change(config)] as const,
  );
  return { ...gate, config: change(gate.config), projects: Object.fromEntries(projects) };
}

/** What to run in a folder: the working tree, or a copy of another revision. */
export function planFor(site: ProjectPlace, gate: Gate): Promise<Plan> {
  const { config, projects, request, fallback } = gate;
  // A project that the work adds may say how its tests run, but is judged by the monorepo's settings.
  const commandsIn = async (folder: string): Promise<Commands> =>
    Object.hasOwn(projects, folder)
      ? (projects[folder] ?? {})
      : { ...(await loadConfig(join(site.dir, folder, CONFIG_FILE))), metrics: undefined };
  return resolvePlan(site, config, request, commandsIn).catch((error: unknown) => {
    if (!fallback || !(error instanceof NothingToMeasure)) throw error;
    return resolvePlan(site, { ...fallback, sandbox: undefined }, request, commandsIn);
  });
}

/** As `planFor`, for an earlier revision. One in which no tests are found is tried with the work's plan. */
export function earlierPlan(gate: Gate, ofWork: Plan): (copy: ProjectPlace) => Promise<Plan> {
  const request = { ...gate.request, startingSteps: undefined, metrics: undefined };
  return (copy) =>
    planFor(copy, { ...gate, request }).catch((error: unknown) => {
      if (error instanceof NothingToMeasure) return ofWork;
      throw error;
    });
}
