// pytest's JUnit turns `tests/test_cart.py::TestTax` into `tests.test_cart.TestTax`. This turns it back.
import { joined, type Origin } from './origin.js';
import { LONGEST_PATH } from './tree.js';

export interface PythonName {
  /** Relative to pytest's root folder. */
  file: string;
  classes: string[];
}

const DOCTEST_FILE = /^(?:rst|txt|md)$/;

/** Every way to read dotted names as a path under `folder`, since a folder's name may hold dots too. */
function onDisk(names: string[], folder: string, origin: Origin): PythonName | undefined {
  const present = origin.tree.namesIn(folder);
  for (let count = 1; count <= names.length; count++) {
    const name = names.slice(0, count).join('.');
    const rest = names.slice(count);
    const inner = present.has(name) ? onDisk(rest, joined(folder, name), origin) : undefined;
    if (inner) return { ...inner, file: `${name}/${inner.file}` };
    if (present.has(`${name}.py`)) return { file: `${name}.py`, classes: rest };
    if (present.has(name) && rest.length === 0) return { file: name, classes: [] };
  }
  return undefined;
}

function byConvention(names: string[]): PythonName {
  const last = names.at(-1) ?? '';
  if (names.length > 1 && DOCTEST_FILE.test(last))
    return { file: `${names.slice(0, -1).join('/')}.${last}`, classes: [] };
  const count =
    Math.max(
      names.findLastIndex((name) => !/^_*\p{Lu}/u.test(name)),
      0,
    ) + 1;
  return { file: `${names.slice(0, count).join('/')}.py`, classes: names.slice(count) };
}

export function splitPythonName(dotted: string, origin: Origin): PythonName {
  const names = dotted.split('.');
  const usual = byConvention(names);
  if (dotted.length > LONGEST_PATH) return usual;
  if (origin.bases.some((base) => origin.tree.has(joined(base, usual.file)))) return usual;
  for (const base of origin.bases) {
    const found = onDisk(names, base, origin);
    if (found) return found;
  }
  return usual;
}
