/** Builds the page into dist/, around the module in generated/. */

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { initSync, options } from "../generated/mazeink.js";

const LICENCES = {
  mazeink: "../../LICENSE-MIT",
  Figtree: "node_modules/@fontsource-variable/figtree/LICENSE",
  Fraunces: "node_modules/@fontsource-variable/fraunces/LICENSE",
};

/** Bundles a file with all that it imports, and returns its name in dist/. */
async function bundle(entry: string, constants: Record<string, string> = {}): Promise<string> {
  const { metafile } = await build({
    entryPoints: [entry],
    entryNames: "[name]-[hash]",
    outdir: "dist",
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".woff2": "file" },
    define: Object.fromEntries(Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)])),
  });
  const [path] = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint) ?? [];
  return basename(path ?? "");
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/pictures", { recursive: true });

const module = readFileSync("generated/mazeink_bg.wasm");
const MODULE_URL = `mazeink-${createHash("sha256").update(module).digest("hex").slice(0, 8)}.wasm`;
writeFileSync(`dist/${MODULE_URL}`, module);

globalThis.reportProgress = () => {};
initSync({ module });
writeFileSync("generated/options.json", options());
// It reads the file that was just written.
const { drawPictures } = await import("./pictures");
for (const [name, content] of drawPictures()) writeFileSync(`dist/pictures/${name}`, content);

const WORKER_URL = await bundle("src/worker.ts");
const html = readFileSync("src/index.html", "utf8")
  .replace("MAIN_URL", await bundle("src/main.ts", { MODULE_URL, WORKER_URL }))
  .replace("STYLE_URL", await bundle("src/styles/index.css"));
writeFileSync("dist/index.html", html);
copyFileSync("src/logo.svg", "dist/logo.svg");

const licences = Object.entries(LICENCES).map(([name, path]) => `${name}\n\n${readFileSync(path, "utf8")}\n`);
writeFileSync("dist/licences.txt", licences.join("\n"));
console.log("Built bindings/web/dist.");
