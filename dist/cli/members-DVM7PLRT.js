import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  projectFolders,
  workspaceFolders
} from "./chunk-EYX7LZXL.js";
import "./chunk-2PLDCDIW.js";
import "./chunk-OUK4SO22.js";
import "./chunk-RMZTBOGG.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  projectFolders,
  workspaceFolders
};
