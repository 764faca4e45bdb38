import { readFileSync } from 'node:fs';
import type { PageAssets } from '../page.js';

const read = (file: URL): string => readFileSync(file, 'utf8');

/** The page's modules are joined into one, so they need no imports or exports. */
const inline = (file: URL): string => read(file).replace(/^import .*\n|^export /gm, '');

/** The bundler copies each of these files beside the bundle, which it can do only for a literal path. */
export function readPageAssets(): PageAssets {
  return {
    style: [
      read(new URL('../../../node_modules/uplot/dist/uPlot.min.css', import.meta.url)),
      read(new URL('./browser/page.css', import.meta.url)),
    ].join('\n'),
    script: [
      read(new URL('../../../node_modules/uplot/dist/uPlot.iife.min.js', import.meta.url)),
      inline(new URL('./browser/dom.js', import.meta.url)),
      inline(new URL('./browser/details.js', import.meta.url)),
      inline(new URL('./browser/zoom.js', import.meta.url)),
      inline(new URL('./browser/picking.js', import.meta.url)),
      inline(new URL('./browser/charts.js', import.meta.url)),
    ].join('\n'),
  };
}
