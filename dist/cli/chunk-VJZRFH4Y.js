import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/measuring/quote.ts
function quote(word) {
  if (/^[\w=./:@-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

export {
  quote
};
