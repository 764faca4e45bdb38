import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  checkSteps,
  checksAndTests,
  usualChecks
} from "./chunk-2HCKH6CD.js";
import "./chunk-BYGLQ5E7.js";
import "./chunk-VJZRFH4Y.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-EYS7HJCE.js";
import "./chunk-RMZTBOGG.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-UMF5U3RQ.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  checkSteps,
  checksAndTests,
  usualChecks
};
