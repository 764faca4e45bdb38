// The bundle has this in place of undici (see "paths" in tsconfig.json). The toolkit imports undici at start-up, for a
// tenth of a small run's time, and uses these two names only behind a proxy or to download another run's artifact.
const load = () => require('undici/index.js');

exports.fetch = (...args) => load().fetch(...args);

exports.ProxyAgent = function ProxyAgent(options) {
  return new (load().ProxyAgent)(options);
};
