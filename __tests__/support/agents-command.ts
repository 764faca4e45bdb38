import { chmodSync } from 'node:fs';
import { expect } from 'vitest';
import { Project, run, scratchFolder } from './project.js';

/** Runs the command that `init` wrote in `shell`, which is a program and its flags. */
export async function checkHookCommand([program, ...flags]) {
  const folder = 'it’s a "$pack\'age';
  const project = Project.inGit({ '.gitignore': 'node_modules\n', [`${folder}/package.json`]: {} });
  await project.cli(['init', '--agent', 'gemini', '--name', "a 'b"], { cwd: project.path(folder) });
  project.commit();
  const worktree = new Project({}, scratchFolder());
  project.git('worktree', 'add', '--detach', worktree.root);
  const { command } = JSON.parse(project.read(`${folder}/.gemini/settings.json`)).hooks.AfterAgent[0]
    .hooks[0];
  const reply = async ({ root }) => {
    const { code, stdout, stderr } = await run(program, [...flags, command], {
      cwd: root,
      input: '{"a": "é"}',
    });
    expect([code, stderr]).toEqual([0, '']);
    return stdout.trim();
  };

  expect(await reply(project)).toBe('{}');
  const launcher = `${folder}/node_modules/.bin/quality-ratchet`;
  project.write({ [launcher]: '#!/bin/sh\nprintf "%s|" "$@" "$(cat)" "$GIT_DIR"\n' });
  chmodSync(project.path(launcher), 0o755);
  for (const place of [project, worktree])
    expect(await reply(place)).toBe('hook|--name|a \'b|--agent|gemini|{"a": "é"}||');
}
