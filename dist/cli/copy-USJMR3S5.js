import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Copy,
  withCopy
} from "./chunk-RPASSBJP.js";
import "./chunk-4MKDAMSK.js";
import "./chunk-45RQUQGP.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-6ICUDOSB.js";
import "./chunk-3522PP7Q.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  Copy,
  withCopy
};
