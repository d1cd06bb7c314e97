/** The worker, which holds the module and runs one request at a time. */

import init, { commandLine } from "../generated/mazeink.js";
import { type Files, type Job, type Outcome, runJob } from "./job";

export interface Request {
  module: WebAssembly.Module;
  job: Job;
  files: Files;
  /** The job whose command line is wanted. */
  shown: Job;
}

export interface Result extends Outcome {
  commandLine: string | undefined;
}

export type Reply =
  | { kind: "progress"; share: number }
  | { kind: "done"; result: Result; memory: number }
  | { kind: "crashed" };

function reply(message: Reply, transfer: ArrayBuffer[] = []): void {
  postMessage(message, { transfer });
}

let percent = 0;
globalThis.reportProgress = (share: number): void => {
  if (Math.floor(share * 100) === percent) return;
  percent = Math.floor(share * 100);
  reply({ kind: "progress", share });
};

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    // Only the first call makes an instance.
    const { memory } = await init({ module_or_path: data.module });
    const result = { ...runJob(data.job, data.files), commandLine: commandLine(JSON.stringify(data.shown)) };
    const buffers = [...result.written.values()].map((content) => content.buffer);
    reply({ kind: "done", result, memory: memory.buffer.byteLength }, buffers);
  } catch (error) {
    console.warn(error);
    reply({ kind: "crashed" });
  }
});
