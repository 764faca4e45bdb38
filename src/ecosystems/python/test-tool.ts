// Which of pytest, unittest and Django runs a folder's tests.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { glob } from 'tinyglobby';
import { readText } from '../../base/read-text.js';
import { FOREIGN_FOLDERS } from '../project-folders.js';

export type TestTool = 'pytest' | 'unittest' | 'django';

const PYTEST_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml', 'conftest.py'];
const SHARED_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini'];
const DEPENDENCY_FILES = ['*requirements*.{txt,in}', 'requirements/*.{txt,in}', 'Pipfile', 'setup.py'];

/** unittest's own pattern, and the names that pytest collects besides. */
export const UNITTEST_FILES = '**/{test*,*_test}.py';
const PYTEST_NAME = /^test_|_test\.py$/;
const UNITTEST_STYLE = /\bunittest\b|TestCase\b/;
/** unittest would pass over these tests without a word. */
const PYTEST_STYLE = /^[ \t]*(import|from) pytest\b|^(async )?def test/m;

interface TestFile {
  path: string;
  text: string;
}

export async function testToolOf(cwd: string): Promise<TestTool | null> {
  const read = (name: string): string => readText(join(cwd, name)) ?? '';
  const settings = [
    ...PYTEST_FILES.filter((name) => existsSync(join(cwd, name))).map(read),
    ...SHARED_FILES.map(read).filter((text) => text.includes('pytest')),
  ];
  const isDjango = /django/i.test(read('manage.py'));
  if (settings.length > 0 && !isDjango) return 'pytest';
  if (isRust(cwd) && !isDjango) return null;

  const dependencies = (await glob(DEPENDENCY_FILES, { cwd })).map(read);
  const conftests = (await glob('**/conftest.py', { cwd, deep: 4, ignore: FOREIGN_FOLDERS })).map(read);
  const files = await testFilesIn(cwd, 4);
  const forPytest = files.filter(({ path }) => PYTEST_NAME.test(basename(path)));
  const needsPytest = forPytest.some(({ text }) => PYTEST_STYLE.test(text) || hasPlainTestClass(text));

  if (isDjango) {
    const setsUpDjango = /pytest[-_]django|DJANGO_SETTINGS_MODULE|django\.setup\(/;
    const isConfigured =
      [...settings, ...conftests].some((text) => setsUpDjango.test(text)) ||
      dependencies.some((text) => /pytest[-_]django/.test(text));
    const needsDjango = files.some(({ text }) => /^[ \t]*(import|from) (django|rest_framework)/m.test(text));
    return isConfigured || (needsPytest && !needsDjango) ? 'pytest' : 'django';
  }
  const hasSignOfPytest =
    needsPytest || conftests.length > 0 || dependencies.some((text) => text.includes('pytest'));
  if (forPytest.length > 0 && hasSignOfPytest) return 'pytest';
  if (files.some(({ text }) => UNITTEST_STYLE.test(text))) return 'unittest';
  return forPytest.length > 0 ? 'pytest' : null;
}

/** Absolute and sorted. */
export async function unittestFiles(cwd: string): Promise<string[]> {
  return (await testFilesIn(cwd)).map(({ path }) => path).sort();
}

/** A module such as `testimonials.py` fits unittest's pattern too, so its text decides. */
async function testFilesIn(cwd: string, deep?: number): Promise<TestFile[]> {
  const ignore = [...FOREIGN_FOLDERS, '{build,dist}/**'];
  return (await glob(UNITTEST_FILES, { cwd, deep, ignore }))
    .map((name) => ({ path: join(cwd, name), text: readText(join(cwd, name)) ?? '' }))
    .filter(({ path, text }) => PYTEST_NAME.test(basename(path)) || UNITTEST_STYLE.test(text));
}

/** A class with no base is pytest's, unless it is a mixin that another class of the file inherits. */
function hasPlainTestClass(text: string): boolean {
  return [
    ...text.matchAll(
      /^class (Test\w*)(?:\((?:object)?\))?:.*\s(?:(?:[ \t#].*)?\r?\n)*?[ \t]+(?:async )?def test/gm,
    ),
  ].some(([, name = '']) => !new RegExp(String.raw`class \w+\([^)]*\b${name}\b`).test(text));
}

/** A stray test file, as of a build script, does not make a crate a Python project. */
function isRust(cwd: string): boolean {
  return existsSync(join(cwd, 'Cargo.toml')) && !existsSync(join(cwd, 'pyproject.toml'));
}
