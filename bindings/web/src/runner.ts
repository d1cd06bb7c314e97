/** `Runner`: jobs in a worker, of which only the newest counts. */

import type { Reply, Request, Result } from "./worker";

// The build fills these in. The names change with the content, so a cache cannot mix two versions.
declare const MODULE_URL: string;
declare const WORKER_URL: string;

/** How long an outdated job may go on. Most end sooner than a new worker would start. */
const GRACE_MS = 150;
/** A module never gives memory back, so a worker that has grown past this is replaced. */
const MOST_IDLE_MEMORY = 256 << 20;

const CRASHED = failure(
  "drawing this ran out of memory, or hit a fault",
  "your settings are kept, so try a smaller maze or fewer pages",
);
const NOT_LOADED = failure("the drawing program did not load", "check your connection, and try again");

interface Task {
  request: Omit<Request, "module">;
  onProgress: (share: number) => void;
  resolve: (result: Result | undefined) => void;
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** Every worker shares one compiled module. After a failure, the next call tries again. */
function loadModule(): Promise<WebAssembly.Module> {
  compiled ??= WebAssembly.compileStreaming(fetch(MODULE_URL)).catch((error: unknown) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

function failure(text: string, hint: string): Result {
  return { messages: [{ severity: "error", text, hint }], written: new Map(), commandLine: undefined };
}

export class Runner {
  private worker?: Worker;
  private running?: Task;
  private waiting?: Task;
  private graceTimer?: number;

  /** Resolves to nothing if a newer job or `cancel` comes first. */
  run(request: Task["request"], onProgress: Task["onProgress"]): Promise<Result | undefined> {
    this.cancel();
    return new Promise((resolve) => {
      this.waiting = { request, onProgress, resolve };
      void this.startWaiting();
    });
  }

  cancel(): void {
    this.waiting?.resolve(undefined);
    this.waiting = undefined;
    if (!this.running) return;
    this.running.resolve(undefined);
    this.running.onProgress = () => {};
    this.graceTimer ??= window.setTimeout(() => this.finish(undefined, false), GRACE_MS);
  }

  private async startWaiting(): Promise<void> {
    if (!this.waiting) return;
    const module = await loadModule().catch(() => undefined);
    if (this.running || !this.waiting) return;
    const task = this.waiting;
    this.running = task;
    this.waiting = undefined;
    if (!module) return this.finish(NOT_LOADED, false);
    this.worker ??= this.startWorker();
    this.worker.postMessage({ ...task.request, module } satisfies Request);
  }

  private startWorker(): Worker {
    const worker = new Worker(WORKER_URL, { type: "module" });
    worker.onerror = () => this.finish(NOT_LOADED, false);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.worker) return;
      if (data.kind === "progress") this.running?.onProgress(data.share);
      else if (data.kind === "done") this.finish(data.result, data.memory < MOST_IDLE_MEMORY);
      else this.finish(CRASHED, false);
    };
    return worker;
  }

  private finish(result: Result | undefined, keepsWorker: boolean): void {
    clearTimeout(this.graceTimer);
    this.graceTimer = undefined;
    if (!keepsWorker) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    this.running?.resolve(result);
    this.running = undefined;
    void this.startWaiting();
  }
}
