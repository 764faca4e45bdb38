import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  NO_DOWNLOADS,
  installCommand,
  isInstalled,
  readPackage,
  scriptLaunch,
  usesPlugAndPlay
} from "./chunk-PBC5QJVI.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-3522PP7Q.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";
export {
  NO_DOWNLOADS,
  installCommand,
  isInstalled,
  readPackage,
  scriptLaunch,
  usesPlugAndPlay
};
