// What the manifests in a folder say: the members of its workspace, its own name and what it depends on.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { messageOf, Refusal } from '../../base/refusal.js';
import { decodeText } from '../../base/text.js';

export interface Manifest {
  /** Globs of folders. One that starts with `!` takes folders away. */
  members?: string[];
  name?: string;
  /** Names of packages. */
  needs?: string[];
}

interface Ecosystem {
  /** The file that makes a folder one of its packages. */
  packageFile: string;
  /** By the file's name. */
  readers: Record<string, (text: string) => Manifest | Promise<Manifest>>;
}

export const WORKSPACE_KINDS = {
  javascript: {
    packageFile: 'package.json',
    readers: { 'package.json': packageJson, 'pnpm-workspace.yaml': pnpmWorkspace },
  },
  python: { packageFile: 'pyproject.toml', readers: { 'pyproject.toml': pyproject } },
  rust: { packageFile: 'Cargo.toml', readers: { 'Cargo.toml': cargoToml } },
  go: { packageFile: 'go.mod', readers: { 'go.mod': goMod, 'go.work': goWork } },
} satisfies Record<string, Ecosystem>;

export type EcosystemId = keyof typeof WORKSPACE_KINDS;

export const ECOSYSTEM_IDS = Object.keys(WORKSPACE_KINDS) as EcosystemId[];

/** Empty where the folder has no such manifest. */
export async function readManifest(folder: string, ecosystem: EcosystemId): Promise<Manifest> {
  const manifest: Manifest = {};
  for (const [file, read] of Object.entries(WORKSPACE_KINDS[ecosystem].readers)) {
    const path = join(folder, file);
    const bytes = await readFile(path).catch(() => null);
    try {
      if (bytes) Object.assign(manifest, await read(decodeText(bytes).replace(/\r\n?/g, '\n')));
    } catch (error) {
      throw new Refusal(`${path} cannot be read (${messageOf(error).split('\n')[0] ?? ''}). Correct it.`);
    }
  }
  return manifest;
}

function table(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

function strings(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

/** uv and Cargo spell a workspace alike. */
function membersIn(workspace: unknown): string[] {
  const { members, exclude } = table(workspace);
  return [...strings(members), ...strings(exclude).map((glob) => `!${glob}`)];
}

function packageJson(text: string): Manifest {
  const { name, workspaces, ...rest } = table(JSON.parse(text));
  const lists = Object.entries(rest).filter(([key]) => /^(dev|peer|optional)?dependencies$/i.test(key));
  return {
    members: strings(Array.isArray(workspaces) ? workspaces : table(workspaces).packages),
    name: strings(name)[0],
    needs: lists.flatMap(([, list]) => Object.keys(table(list))),
  };
}

async function pnpmWorkspace(text: string): Promise<Manifest> {
  const { parseYaml } = await import('./pnpm.js');
  return { members: strings(table(parseYaml(text)).packages) };
}

function pyproject(text: string): Manifest {
  const { project, tool, 'dependency-groups': groups } = parseToml(text);
  const { name, dependencies, 'optional-dependencies': extras } = table(project);
  const uv = table(table(tool).uv);
  const lists = [
    dependencies,
    uv['dev-dependencies'],
    ...[extras, groups].flatMap((each) => Object.values(table(each))),
  ];
  const nameIn = (requirement: string): string =>
    (/[\w.-]+/.exec(requirement)?.[0] ?? '').toLowerCase().replace(/[-_.]+/g, '-');
  return {
    members: membersIn(uv.workspace),
    name: strings(name).map(nameIn)[0],
    needs: lists.flatMap(strings).map(nameIn),
  };
}

function cargoToml(text: string): Manifest {
  const manifest = parseToml(text);
  const needs = [manifest, ...Object.values(table(manifest.target))]
    .flatMap((section) => Object.entries(table(section)))
    .flatMap(([key, list]) => (key.endsWith('dependencies') ? Object.entries(table(list)) : []));
  const members = membersIn(manifest.workspace);
  // The root's package is a member without being listed, as is what it depends on by path.
  const paths = needs.flatMap(([, need]) => strings(table(need).path));
  return {
    members: manifest.workspace && manifest.package ? ['.', ...paths, ...members] : members,
    name: strings(table(manifest.package).name)[0],
    needs: needs.map(([key, need]) => strings(table(need).package)[0] ?? key),
  };
}

/** The first word of each of a directive's lines, whether it stands alone or in brackets. */
function goDirective(text: string, verb: string): string[] {
  const found = text
    .replace(/\/\/.*/g, '')
    .matchAll(new RegExp(`^\\s*${verb}\\b\\s*(?:\\(([^)]*)\\)|(.*))`, 'gm'));
  return [...found]
    .flatMap(([, block, line = '']) => (block ?? line).match(/(?<=^\s*)("[^"]*"|\S+)/gm) ?? [])
    .map((word) => word.replaceAll('"', ''));
}

function goMod(text: string): Manifest {
  return { name: goDirective(text, 'module')[0], needs: goDirective(text, 'require') };
}

function goWork(text: string): Manifest {
  return { members: goDirective(text, 'use') };
}
