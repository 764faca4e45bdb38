import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  detectRunner,
  findRunner
} from "./chunk-ESASCMM7.js";
import "./chunk-ZBZDAGUP.js";
import "./chunk-3HHEBVTV.js";
import "./chunk-3522PP7Q.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-YR62PZ3A.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  detectRunner,
  findRunner
};
