import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  detailLoader,
  readAllSeries,
  snapshotOf
} from "./chunk-A4WIJWPN.js";
import {
  REST,
  seriesNameOf
} from "./chunk-6DX3X3GB.js";

// src/pipeline/whole-detail.ts
async function withDetail(workspace, { checkpoints }) {
  const loadDetail = detailLoader(workspace);
  const ownDetail = async (point) => (await snapshotOf(point, loadDetail))?.detail ?? null;
  if (!checkpoints.some(({ projects }) => projects)) return { checkpoints, detailOf: ownDetail };
  const seriesNamed = await readAllSeries(workspace);
  const places = new Map(checkpoints.map(({ id }, place) => [id, place]));
  const partsOf = ({ id, name, projects = [] }) => [...projects, REST].flatMap(
    (folder) => seriesNamed(seriesNameOf(folder, name)).checkpoints.findLast(
      ({ part_of: whole, partial }) => whole === id || !partial && (places.get(whole) ?? Infinity) < (places.get(id) ?? 0)
    ) ?? []
  );
  const flakyIn = (point) => partsOf(point).flatMap((part) => part.part_of === point.id && part.flaky || []);
  return {
    checkpoints: checkpoints.map((point) => point.projects ? { ...point, flaky: flakyIn(point) } : point),
    detailOf: async (point) => point.projects ? joined(await Promise.all(partsOf(point).map(ownDetail))) : ownDetail(point)
  };
}
function joined(parts) {
  if (parts.length === 0 || !parts.every((part) => part !== null)) return null;
  return {
    tests: parts.flatMap(({ tests }) => tests ?? []),
    files: parts.some(({ files }) => files) ? parts.flatMap(({ files }) => files ?? []) : null,
    lint: parts.flatMap(({ lint }) => lint ?? []),
    change: null
  };
}

export {
  withDetail
};
