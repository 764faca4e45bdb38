const IMPORT = /^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|.*)/gm;

/** `from a import b` may import the module a/b, or only a. */
export function pythonImports(text: string): string[] {
  return [...text.matchAll(IMPORT)].flatMap(([, dots = '', from = '', names = '']) => {
    const start = dots && `.${'/..'.repeat(dots.length - 1)}`;
    const imported = names.split(',').flatMap((name) => /[\w.]+/.exec(name) ?? []);
    return ['', ...imported]
      .map((name) => [start, ...from.split('.'), ...name.split('.')].filter(Boolean).join('/'))
      .filter(Boolean);
  });
}
