/** Running a job in the module. The worker does so for the page, and the build for its small pictures. */

import { Folder } from "../generated/mazeink.js";

/** A command and its options, as the library's `Job` reads them. */
export type Job = Record<string, string | string[] | boolean>;
export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Map<string, Bytes>;

/** In `text` and `hint`, an option stands as its key in backticks. */
export interface Message {
  severity: "note" | "warning" | "error";
  text: string;
  hint: string;
  option?: string | null;
}

export interface Outcome {
  messages: Message[];
  written: Files;
}

declare global {
  /** The module calls this with the share of the running job that is done. */
  var reportProgress: (share: number) => void;
}

export function runJob(job: Job, inputs: Files): Outcome {
  const folder = new Folder();
  for (const [name, content] of inputs) folder.put(name, content);
  const outcome: { messages: Message[]; written: string[] } = JSON.parse(folder.run(JSON.stringify(job)));
  const written: Files = new Map(outcome.written.map((name) => [name, folder.take(name) as Bytes]));
  folder.free();
  return { messages: outcome.messages, written };
}
