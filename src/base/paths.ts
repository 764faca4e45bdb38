import { dirname, isAbsolute, relative, sep } from 'node:path';

/** A path from one folder to another, with `/`. Empty where they are the same. */
export function pathBetween(from: string, to: string): string {
  return relative(from, to).split(sep).join('/');
}

/** A folder counts as within itself. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The folders that hold a path, nearest first. */
export function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];
}
