import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  checkSteps,
  checksAndTests,
  usualChecks
} from "./chunk-UNAJ6VK7.js";
import "./chunk-XCDGG37I.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-ZIX62FP4.js";
import "./chunk-UMF5U3RQ.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  checkSteps,
  checksAndTests,
  usualChecks
};
