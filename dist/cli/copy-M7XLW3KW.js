import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Copy,
  withCopy
} from "./chunk-MDQWABMN.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-EYS7HJCE.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  Copy,
  withCopy
};
