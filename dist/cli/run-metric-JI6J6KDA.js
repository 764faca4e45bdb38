import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  notANumber,
  numberIn
} from "./chunk-5RTMAAGA.js";
import {
  launch
} from "./chunk-EYS7HJCE.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/measuring/run-metric.ts
async function runMetric(name, command, supervision) {
  const printed = { stdout: "", stderr: "" };
  const { exitCode, timedOut, tail } = await launch(
    { program: command },
    { ...supervision, output: null, printed }
  );
  const text = printed.stdout.trim().split("\n").at(-1) ?? "";
  const value = numberIn(text);
  if (value !== null && (exitCode === 0 || exitCode === 1 && printed.stderr.trim() === ""))
    return { value };
  const unchecked = (cause) => ({ rule: "metric-worse", cause });
  if (exitCode === 0)
    return { unchecked: unchecked(notANumber(name, text)), refusal: notANumber(name, text) };
  const how = timedOut ? "timed out." : `failed: ${tail.split("\n").at(-1)?.slice(0, 300) || "it printed nothing."}`;
  return { unchecked: unchecked(`The metric ${name} has no value, as \`${command}\` ${how}`) };
}
export {
  runMetric
};
