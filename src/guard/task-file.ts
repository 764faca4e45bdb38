import { readFile } from 'node:fs/promises';
import { applyEdits, modify } from 'jsonc-parser/lib/esm/main.js';
import * as v from 'valibot';
import { messageOf, Refusal } from '../base/refusal.js';
import { decodeText } from '../base/text.js';
import { writeFileAtomic } from '../base/atomic-write.js';
import type { TaskFile } from '../history/guard-state.js';

const Settings = v.object({ category: v.nullish(v.string()), ratchet: v.nullish(v.boolean()) });

export async function readTaskFile(
  path: string,
): Promise<{ text: string; category?: string; ratchet?: boolean }> {
  try {
    const text = decodeText(await readFile(path));
    const parsed: unknown = JSON.parse(text);
    if (!text.trimStart().startsWith('{')) throw new Error('it must hold one JSON object');
    const settings = v.safeParse(Settings, parsed);
    if (!settings.success) throw new Error('"category" must be text, and "ratchet" true or false');
    return {
      text,
      category: settings.output.category ?? undefined,
      ratchet: settings.output.ratchet ?? undefined,
    };
  } catch (error) {
    throw new Refusal(
      `The task file ${path} cannot be used: ${messageOf(error)}. Correct it, or the --task flag.`,
    );
  }
}

/** The file with what was written to it during the task, unless that spoilt it. */
export async function refreshed(file: TaskFile): Promise<TaskFile> {
  const { text } = await readTaskFile(file.path).catch(() => file);
  return { ...file, text };
}

/** Edits the text in place, so that the rest, long numeric ids included, stays as it was written. */
export async function markFailed({ path, text }: TaskFile, reason: string): Promise<void> {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0];
  const formattingOptions = indent ? { insertSpaces: indent !== '\t', tabSize: indent.length } : undefined;
  const marked = Object.entries({ status: 'failed', failure_reason: reason }).reduce(
    (json, [key, value]) => applyEdits(json, modify(json, [key], value, { formattingOptions })),
    text,
  );
  await writeFileAtomic(path, marked);
}
