import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  findReports
} from "./chunk-YH57U2R5.js";
import "./chunk-C2GWPADB.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-XVDUUW5B.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-PHUJAKVI.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  findReports
};
