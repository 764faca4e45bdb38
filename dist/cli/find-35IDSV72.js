import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  findReports
} from "./chunk-SGKZWQYC.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-WZY2LO6E.js";
import "./chunk-ZMYWVXLE.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-W2EMGB5R.js";
import "./chunk-3I74BHZ4.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  findReports
};
