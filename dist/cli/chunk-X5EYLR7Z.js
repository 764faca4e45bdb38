import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  describeFailure
} from "./chunk-UMF5U3RQ.js";

// src/reports/tests/go-output.ts
var FRAMING = /^\s*(?:=== [A-Z]+ |--- [A-Z]+: |# \S+(?: \[.*\])?$|(?:FAIL|PASS)$).*\n?/gm;
function goFailure(test, output) {
  const account = output.replaceAll("\r\n", "\n").replace(FRAMING, "");
  const [message = "", trace = ""] = account.split(/^goroutine \d+ .*/m);
  const { file, line } = test;
  describeFailure(test, message, trace);
  Object.assign(test, { file, line });
}

export {
  goFailure
};
