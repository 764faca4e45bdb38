import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  describeFailure
} from "./chunk-UMF5U3RQ.js";

// src/reports/tests/dotnet-failure.ts
function failurePart(test, element) {
  if (test?.outcome !== "failed") return void 0;
  if (/^message$/i.test(element)) return (message) => describeFailure(test, message, "");
  if (/^stack-?trace$/i.test(element)) return (trace) => describeFailure(test, test.message ?? "", trace);
  return void 0;
}

export {
  failurePart
};
