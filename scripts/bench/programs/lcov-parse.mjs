import { argv } from 'node:process';
import { promisify } from 'node:util';
import parse from 'lcov-parse';

await promisify(parse)(argv[2]);
