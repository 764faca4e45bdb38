import { describe, expect, it } from 'vitest';
import { markFailed, readTaskFile } from '../../src/guard/task-file.js';
import { Project } from '../support/project.js';

const pathOf = (content) => new Project({ 'task.json': content }).path('task.json');

describe('a task file', () => {
  it.each(['utf8', 'utf16le'])(
    'saved as %s on Windows keeps its layout and its long id',
    async (encoding) => {
      const text =
        '{\r\n\t"id": 12345678901234567891,\r\n\t"status": "running",\r\n\t"ratchet": true\r\n}\r\n';
      const project = new Project({ 'task.json': Buffer.from(`\ufeff${text}`, encoding) });
      const path = project.path('task.json');
      const read = await readTaskFile(path);
      expect(read.ratchet).toBe(true);
      await markFailed({ path, text: read.text }, 'why');
      expect(project.read('task.json')).toBe(
        text.replace('running', 'failed').replace('true', 'true,\r\n\t"failure_reason": "why"'),
      );
    },
  );

  it.each(['', '{', '[]', '{"ratchet": "false"}'])('holding %j is refused by name', async (text) => {
    await expect(readTaskFile(pathOf(text))).rejects.toThrow(/task\.json cannot be used/);
  });
});
