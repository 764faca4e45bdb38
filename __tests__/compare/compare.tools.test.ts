import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Project } from '../support/project.js';

test('Python: uses the virtual environment, whose editable install resolves to each side', async () => {
  const tax = (operator) => `def tax(net):\n    return net ${operator} 5\n`;
  const project = Project.inGit({ '.gitignore': '.venv\n', 'src/shop/__init__.py': tax('//') });
  execFileSync('python3', ['-m', 'venv', '--without-pip', project.path('.venv')]);
  const packages = execFileSync(
    project.path('.venv/bin/python'),
    ['-c', 'import site; print(site.getsitepackages()[0], end="")'],
    { encoding: 'utf8' },
  );
  new Project({ 'shop.pth': project.path('src') }, packages);
  project.write({ 'src/shop/__init__.py': tax('/'), 'cases.py': 'from shop import tax\nprint(tax(7))\n' });

  const { code, json } = await project.json(['compare', '--', 'python', '-m', 'cases']);
  expect([code, json.diffs?.[0].lines.slice(1) ?? json]).toEqual([1, ['-1', '+1.4']]);
});

test('Go: gives the base a new folder that the command names', async () => {
  const tax = (body) => `package shop\n\nfunc Tax(net int) int { return ${body} }\n`;
  const project = Project.inGit({ 'go.mod': 'module shop\n\ngo 1.20\n', 'tax.go': tax('net / 4') }).write({
    'tax.go': tax('net >> 2'),
    'cases/main.go': 'package main\n\nimport "shop"\n\nfunc main() { println(shop.Tax(-7)) }\n',
  });
  const { code, json } = await project.json(['compare', '--', 'go', 'run', './cases']);
  expect([code, json.diffs?.[0].lines.slice(1) ?? json]).toEqual([1, ['--1', '+-2']]);
});
