import { readFileSync } from 'node:fs';
import { argv } from 'node:process';
import { parse } from 'junit2json';

await parse(readFileSync(argv[2], 'utf8'));
