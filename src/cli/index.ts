#!/usr/bin/env node
import { main } from './main.js';

// A reader that stops early, such as `head`, changes neither the work nor the exit code.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

// ncc does not take a top-level await.
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
