/** `Settings`: what one tab is set to. */

import type { Files, Job } from "./job";
import { option } from "./options";

/** Each option's values, as they would be typed. A switch that is on has the value "true". */
export type Values = Map<string, string[]>;

export class Settings {
  constructor(
    public values: Values = new Map(),
    public files: Files = new Map(),
  ) {}

  static of(values: Record<string, string | string[]>): Settings {
    return new Settings(new Map(Object.entries(values).map(([key, value]) => [key, [value].flat()])));
  }

  get(key: string): string | undefined {
    return this.values.get(key)?.[0];
  }

  all(key: string): string[] {
    return this.values.get(key) ?? [];
  }

  /** Sets an option in place of those that it excludes. With no value, or an empty one, it is unset. */
  set(key: string, ...values: string[]): void {
    const kept = values.filter((value) => value !== "");
    for (const other of kept.length > 0 ? option(key).excludes : [key]) this.values.delete(other);
    if (kept.length > 0) this.values.set(key, kept);
  }

  /** The text of a file, unless it is missing or is not UTF-8. */
  text(name: string): string | undefined {
    const content = this.files.get(name);
    try {
      return content && new TextDecoder("utf-8", { fatal: true }).decode(content);
    } catch {
      return undefined;
    }
  }

  setText(name: string, text: string): void {
    this.files.set(name, new TextEncoder().encode(text));
  }

  toJob(command: string, output: string): Job {
    // The module has no source of randomness, so a job always has a seed.
    const job: Job = { command, output, seed: "1" };
    for (const [key, values] of this.values) {
      const { kind, isList } = option(key);
      if (kind === "switch") job[key] = true;
      else job[key] = isList ? values : (values[0] ?? "");
    }
    return job;
  }
}
