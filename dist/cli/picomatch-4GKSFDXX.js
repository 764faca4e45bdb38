import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_picomatch
} from "./chunk-DCZ6HGQL.js";
import "./chunk-OVRNMJZG.js";
export default require_picomatch();
