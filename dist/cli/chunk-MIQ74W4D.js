import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/engine/refusal.ts
var Refusal = class extends Error {
  name = "Refusal";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  Refusal,
  messageOf
};
