import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  lastFired,
  noteFired,
  responseCounts
} from "./chunk-NQOP4M32.js";
import "./chunk-K2PD5SQM.js";
import "./chunk-IXUBFDB7.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  lastFired,
  noteFired,
  responseCounts
};
