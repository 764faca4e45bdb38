import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  describeFailure
} from "./chunk-IHM7XVJE.js";

// src/reports/tests/go-output.ts
var FRAMING = /^\s*(?:=== [A-Z]+ |--- [A-Z]+: |# \S+(?: \[.*\])?$|(?:FAIL|PASS)$).*\n?/gm;
function goFailure(test, output) {
  describeFailure(test, output.replaceAll("\r\n", "\n").replace(FRAMING, ""), "");
}

export {
  goFailure
};
