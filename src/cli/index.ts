#!/usr/bin/env node
import { main } from './main.js';

// ncc does not take a top-level await.
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
