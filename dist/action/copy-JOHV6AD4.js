import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Copy,
  withCopy
} from "./chunk-CYRSRHDS.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-ZIX62FP4.js";
import "./chunk-M2C7FSHR.js";
import "./chunk-S72FCO2D.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  Copy,
  withCopy
};
