// Writes what is derived from the source: the JSON Schema and the manual's tables. With --check, only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import type { Option } from 'commander';
import { format, resolveConfig } from 'prettier';
import { parse } from 'yaml';
import { buildProgram } from '../src/cli/program.js';
import { ConfigSchema } from '../src/config/schema.js';

type Described = Record<string, { description?: string; default?: string; properties?: Described }>;

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

function actionTables(): Record<string, string> {
  const { inputs, outputs }: Record<string, Described> = parse(readFileSync('action.yml', 'utf8'));
  return {
    inputs: table(
      ['Input', 'Default', 'Meaning'],
      Object.entries(inputs).map(([name, input]) => [
        `\`${name}\``,
        input.default ? `\`${input.default}\`` : '',
        input.description ?? '',
      ]),
    ),
    outputs: table(
      ['Output', 'Meaning'],
      Object.entries(outputs).map(([name, { description = '' }]) => [`\`${name}\``, description]),
    ),
  };
}

function commandTables(): string {
  const { commands } = buildProgram(() => undefined);
  const isCommon = ({ flags }: Option): boolean =>
    commands.every(({ options }) => options.some((option) => option.flags === flags));
  const flagTable = (options: Option[]): string =>
    options.length > 0
      ? table(
          ['Flag', 'Meaning'],
          options.map(({ flags, description }) => [`\`${flags}\``, description]),
        )
      : '';
  return [
    'Every command takes:',
    flagTable(commands[0].options.filter(isCommon)),
    ...commands.flatMap((command) => [
      `### \`${`${command.name()} ${command.usage().replace('[options]', '').trim()}`.trim()}\``,
      command.description(),
      flagTable(command.options.filter((option) => !isCommon(option))),
    ]),
  ].join('\n\n');
}

function optionRows(options: Described, prefix = ''): string[][] {
  return Object.entries(options).flatMap(([key, { description, properties = {} }]) => {
    const nested = optionRows(properties, `${key}.`);
    return nested.length > 0 || !description ? nested : [[`\`${prefix}${key}\``, description]];
  });
}

function withTables(path: string, tables: Record<string, string>): string {
  return Object.entries(tables).reduce(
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
  'docs/action.md': withTables('docs/action.md', actionTables()),
  'docs/cli.md': withTables('docs/cli.md', {
    commands: commandTables(),
    configuration: table(['Key', 'Meaning'], optionRows(schema.properties as Described)),
  }),
};

for (const [filepath, text] of Object.entries(files)) {
  const formatted = await format(text, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) writeFileSync(filepath, formatted);
  else if (formatted !== readFileSync(filepath, 'utf8'))
    throw new Error(`${filepath} is out of date. Run npm run generate.`);
}
