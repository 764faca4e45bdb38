import { main } from './main.js';

const exitCode = await main();
// Calls that outlived their deadline are still retrying, and would keep the process alive.
process.stdout.write('', () => process.exit(exitCode));
