// What is known of a source file without parsing it.

export const SOURCE_FILE = /\.([cm]?[jt]sx?|vue|svelte)$/;

/** What it imports or requires, as it is written. */
export function specifiersIn(text: string): string[] {
  return Array.from(
    text.matchAll(/\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]/g),
    ([, path = '']) => path,
  );
}
