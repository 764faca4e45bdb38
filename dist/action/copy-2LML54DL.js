import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Copy,
  withCopy
} from "./chunk-7FJ7YLDT.js";
import "./chunk-3HHEBVTV.js";
import "./chunk-3522PP7Q.js";
import "./chunk-ILICLT5G.js";
import "./chunk-S72FCO2D.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-6ICUDOSB.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  Copy,
  withCopy
};
