import { main } from './main.js';

// Azure's client asks whether each upload is a form. None is, and the first use of this name loads all of Node's fetch.
Reflect.deleteProperty(globalThis, 'FormData');

const exitCode = await main();
// Calls that outlived their deadline are still retrying, and would keep the process alive.
process.stdout.write('', () => process.exit(exitCode));
