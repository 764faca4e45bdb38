import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_dist
} from "./chunk-CTWZFNNV.js";
import "./chunk-OVRNMJZG.js";
export default require_dist();
