#!/usr/bin/env node
import module from 'node:module';

// From Node 22 on, this keeps compiled code between runs. It covers only what is loaded afterwards.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();

// A reader that stops early, such as `head`, changes neither the work nor the exit code.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

// ncc does not take a top-level await.
void import('./main.js').then(async ({ main }) => (process.exitCode = await main(process.argv.slice(2))));
