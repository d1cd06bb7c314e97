/** Prints how much the page downloads, and how soon its preview follows a change. */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { launch, serve, settled } from "./site";

const CHANGES = 21;
const MAZES = {
  "Print, 20x20 and its answer": "print?count=1&size=20x20&seed=1",
  "Print, level 4 heart with characters": "print?count=1&level=4&shape=heart&pair=mouse&seed=1",
  "Animate, 20x20": "animate?size=20x20&seed=1",
};

function gzipped(paths: string[]): string {
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length, 0);
  return `${(bytes / 1e6).toFixed(2)} MB gzipped`;
}

/** The milliseconds from a click on "New maze" until the frame with its picture is drawn. */
function timeChange(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const stage = document.getElementById("stage") as HTMLElement;
    const start = performance.now();
    document.getElementById("new-maze")?.click();
    await new Promise((resolve) => {
      new MutationObserver(resolve).observe(stage, { attributeFilter: ["data-state"] });
    });
    if (stage.dataset.state !== "ready") throw new Error("the maze was not drawn");
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
}

const [site, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
const fetched = new Set<string>();
page.context().on("request", (request) => {
  if (request.url().startsWith(site.url)) fetched.add(new URL(request.url()).pathname);
});
await page.goto(`${site.url}index.html`);
await settled(page);
fetched.delete("/");
const paths = [...new Set([...fetched, "/index.html"])];
console.log(`Before the opening maze shows: ${gzipped(paths.filter((path) => !path.endsWith(".wasm")))}`);
console.log(`Before the first maze that it draws itself: ${gzipped(paths)}`);

for (const [name, link] of Object.entries(MAZES)) {
  await page.goto("about:blank");
  await page.goto(`${site.url}#${link}`);
  await settled(page);
  const times: number[] = [];
  while (times.length < CHANGES) times.push(await timeChange(page));
  times.sort((a, b) => a - b);
  const [median, slowest] = [times[CHANGES >> 1], times.at(-1)].map((time) => time?.toFixed(0));
  console.log(`${name}: ${median} ms to a preview (median of ${CHANGES}; slowest ${slowest} ms)`);
}
await Promise.all([browser.close(), site.close()]);
