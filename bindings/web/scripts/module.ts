/** Builds the WebAssembly module, and writes it into generated/ with the JavaScript that loads it. */

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const TARGET = "wasm32-unknown-unknown";

function outputOf(program: string, ...words: string[]): string {
  return execFileSync(program, words, { encoding: "utf8" }).trim();
}

function cargo(...words: string[]): void {
  const { status } = spawnSync("cargo", words, { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync(outputOf(process.env.RUSTC ?? "rustc", "--print", "target-libdir", "--target", TARGET))) {
  console.error(`Rust's library for WebAssembly is missing. To get it: rustup target add ${TARGET}`);
  process.exit(1);
}
const metadata: { target_directory: string } = JSON.parse(
  outputOf("cargo", "metadata", "--no-deps", "--format-version=1"),
);
const module = join(metadata.target_directory, TARGET, "web", "mazeink_web.wasm");
cargo("build", "--locked", "--package=mazeink-web", "--profile=web", `--target=${TARGET}`);
cargo("run", "--locked", "--package=mazeink-web-glue", "--", module, "generated");
