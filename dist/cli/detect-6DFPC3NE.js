import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  detectRunner,
  findRunner
} from "./chunk-LE3NR2EI.js";
import "./chunk-VJZRFH4Y.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-4MKDAMSK.js";
import "./chunk-PBC5QJVI.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-3522PP7Q.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  detectRunner,
  findRunner
};
