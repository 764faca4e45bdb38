import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  runProbes
} from "./chunk-7KQVUMFP.js";
import "./chunk-IXLE4SFK.js";
import "./chunk-SRKWEROX.js";
import "./chunk-BHDSKRAT.js";
import "./chunk-X4K5FNHX.js";
import "./chunk-SOBXGGOE.js";
import "./chunk-SZSND5NY.js";
import "./chunk-MDQWABMN.js";
import "./chunk-DZYVXVAI.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-XKYVKKJ2.js";
import "./chunk-T6Z5QO4P.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-W7IZJB2Z.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-EYS7HJCE.js";
import "./chunk-WKEGA6RU.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-NEKZYZVH.js";
import "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-RMZTBOGG.js";
import "./chunk-UKWCVWA3.js";
import "./chunk-4ZWMO3U5.js";
import "./chunk-ROGO2UF4.js";
import "./chunk-W2EMGB5R.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  runProbes
};
