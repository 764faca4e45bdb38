// The least that any reader does: start, and read the file.
/* global process */
process.getBuiltinModule('fs').readFileSync(process.argv[2]);
