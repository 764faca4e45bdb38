// The least that any reader does: start, and stream the file.
/* global process */
process.getBuiltinModule('fs').createReadStream(process.argv[2]).resume();
