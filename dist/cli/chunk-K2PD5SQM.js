import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/agents/event.ts
import { statSync } from "node:fs";
var AGENTS = ["claude", "codex", "gemini", "copilot", "cursor"];
var KINDS = {
  sessionstart: "start",
  stop: "stop",
  agentstop: "stop",
  afteragent: "stop"
};
function agentNamed(name) {
  const agent = AGENTS.find((known) => known === name);
  if (!agent) throw new Refusal(`--agent ${name} is not known. Use one of ${AGENTS.join(", ")}.`);
  return agent;
}
function parsePayload(text) {
  try {
    const payload = JSON.parse(text);
    if (typeof payload === "object" && payload !== null) return payload;
  } catch {
  }
  throw new Refusal("the hook expects an agent's event on stdin, as one JSON object.");
}
function senderOf(payload) {
  if ("conversation_id" in payload) return "cursor";
  if (payload.hook_event_name === "AfterAgent") return "gemini";
  return "sessionId" in payload && !("hookEventName" in payload) ? "copilot" : "claude";
}
function readEvent(payload, agent) {
  const text = (...keys) => keys.map((key) => payload[key]).find((value) => typeof value === "string" && value !== "");
  const implied = "source" in payload ? "sessionStart" : "stopReason" in payload && !("agentName" in payload) ? "agentStop" : "";
  const name = text("hook_event_name", "hookEventName") ?? implied;
  const kind = KINDS[name.toLowerCase()];
  const session = text("conversation_id", "session_id", "sessionId");
  if (kind !== "start" && kind !== "stop") {
    throw new Refusal(
      `the hook serves the start of a session and the end of a response, not ${name ? `"${name}"` : "this event"}.`
    );
  }
  if (!session) throw new Refusal("the event names no session.");
  const { stop_hook_active: active, loop_count: loops, workspace_roots: roots, timestamp } = payload;
  const root = Array.isArray(roots) ? roots[0] : void 0;
  return {
    kind: kind === "stop" && ["aborted", "error"].includes(text("status") ?? "") ? "aborted" : kind,
    agent,
    session,
    // Cursor writes Windows folders as /c:/...
    cwd: text("cwd") ?? (typeof root === "string" ? root.replace(/^\/(?=[a-z]:)/i, "") : void 0),
    source: text("source"),
    continued: typeof active === "boolean" ? active : typeof loops === "number" ? loops > 0 : void 0,
    tasks: runningTasks(payload.background_tasks),
    route: `${agent}/${senderOf(payload)}/${name}`,
    traits: {
      turn: text("turn_id", "generation_id"),
      time: typeof timestamp === "number" ? String(timestamp) : text("timestamp"),
      transcript: sizeOf(text("transcript_path", "transcriptPath")),
      words: text("last_assistant_message", "prompt_response")?.slice(-200),
      prompt: text("prompt")?.slice(-200)
    }
  };
}
function runningTasks(listed) {
  return (Array.isArray(listed) ? listed : []).flatMap((task) => {
    const { id, type, status, command } = { ...task };
    if (["completed", "failed", "killed", "stopped"].includes(String(status))) return [];
    return { id: String(id), isCommand: command !== void 0 || type === "shell" || type === "monitor" };
  });
}
function sizeOf(transcript) {
  try {
    return transcript === void 0 ? void 0 : statSync(transcript).size;
  } catch {
    return void 0;
  }
}

export {
  AGENTS,
  agentNamed,
  parsePayload,
  senderOf,
  readEvent
};
