/** dist/ on a local server, and Chromium to look at it. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { context } from "esbuild";
import { type Browser, chromium, type Page } from "playwright-core";

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Only this machine can reach it. Unless told, the port is the first free one from 8000. */
export async function serve(port?: number): Promise<Site> {
  if (!existsSync("dist/index.html")) throw new Error("The page is not built. To build it: npm run build");
  const server = await context({});
  const served = await server.serve({ servedir: "dist", host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${served.port}/`, close: () => server.dispose() };
}

/** The browser that `CHROMIUM` names, or else the `chromium` on PATH. */
export function launch(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("There is no chromium on PATH. Install it, or name one in CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Waits until the stage has caught up with the settings. */
export async function settled(page: Page): Promise<void> {
  await page.locator('#stage:not([data-state="busy"])').waitFor({ timeout: 180_000 });
}
