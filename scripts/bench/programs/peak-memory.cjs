// Preloaded into every contender. It writes to the descriptor, as setting up process.stderr takes time.
/* global process */
process.on('exit', () => {
  process.getBuiltinModule('fs').writeSync(2, `peak ${process.resourceUsage().maxRSS}\n`);
});
