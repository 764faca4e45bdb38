import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  detectRunner,
  findRunner
} from "./chunk-NXYOLAB7.js";
import "./chunk-SXB4LSID.js";
import "./chunk-XVDUUW5B.js";
import "./chunk-QCLOSRQ7.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  detectRunner,
  findRunner
};
