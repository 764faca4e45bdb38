import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Copy,
  withCopy
} from "./chunk-CAYU6MSB.js";
import "./chunk-ILICLT5G.js";
import "./chunk-3R7SRI4K.js";
import "./chunk-ZIX62FP4.js";
import "./chunk-S72FCO2D.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-6ICUDOSB.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  Copy,
  withCopy
};
