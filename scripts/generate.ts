// Writes what is derived from the source: the JSON Schema and the reference's lists. With --check, only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import type { Option } from 'commander';
import { format, resolveConfig } from 'prettier';
import { parse } from 'yaml';
import { buildProgram } from '../src/cli/program.js';
import { ConfigSchema } from '../src/config/schema.js';

type Described = Record<string, { description?: string; default?: string; properties?: Described }>;

function list(rows: string[][]): string {
  return rows.map(([name, meaning]) => `- ${name}: ${meaning}`).join('\n');
}

function actionLists(): Record<string, string> {
  const { inputs, outputs }: Record<string, Described> = parse(readFileSync('action.yml', 'utf8'));
  const listOf = (all: Described): string =>
    list(
      Object.entries(all).map(([name, { description = '', default: value }]) => [
        `\`${name}\`${value ? ` (\`${value}\`)` : ''}`,
        description,
      ]),
    );
  return { inputs: listOf(inputs), outputs: listOf(outputs) };
}

function commandLists(): string {
  const { commands } = buildProgram(() => undefined);
  const isCommon = ({ flags }: Option): boolean =>
    commands.every(({ options }) => options.some((option) => option.flags === flags));
  const flagList = (options: Option[]): string =>
    list(
      options.map(({ flags, description, defaultValue }) => [
        `\`${flags}\``,
        typeof defaultValue === 'number' ? `${description} (default: ${defaultValue})` : description,
      ]),
    );
  return [
    'Every command takes:',
    flagList(commands[0].options.filter(isCommon)),
    ...commands.flatMap((command) => [
      `### \`${`${command.name()} ${command.usage().replace('[options]', '').trim()}`.trim()}\``,
      command.description(),
      flagList(command.options.filter((option) => !isCommon(option))),
    ]),
  ].join('\n\n');
}

function optionRows(options: Described, prefix = ''): string[][] {
  return Object.entries(options).flatMap(([key, { description, properties = {} }]) => {
    const nested = optionRows(properties, `${key}.`);
    return nested.length > 0 || !description ? nested : [[`\`${prefix}${key}\``, description]];
  });
}

function withLists(path: string, lists: Record<string, string>): string {
  return Object.entries(lists).reduce(
    (text, [name, content]) =>
      text.replace(
        new RegExp(`(<!-- ${name} -->)[^]*(<!-- /${name} -->)`),
        (_, open, close) => `${open}\n\n${content}\n\n${close}`,
      ),
    readFileSync(path, 'utf8'),
  );
}

const schema = { title: 'Configuration of quality-ratchet', ...toJsonSchema(ConfigSchema) };
const files = {
  'quality-ratchet.schema.json': JSON.stringify(schema, null, 2),
  'docs/reference.md': withLists('docs/reference.md', {
    ...actionLists(),
    commands: commandLists(),
    configuration: list(optionRows(schema.properties as Described)),
  }),
};

for (const [filepath, text] of Object.entries(files)) {
  const formatted = await format(text, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) writeFileSync(filepath, formatted);
  else if (formatted !== readFileSync(filepath, 'utf8'))
    throw new Error(`${filepath} is out of date. Run npm run generate.`);
}
