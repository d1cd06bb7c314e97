/** Draws the small pictures of the choices, and the pages that show while the module loads. */

import { type Files, type Job, runJob } from "../src/job";
import { option } from "../src/options";
import { openingOn } from "../src/tabs/print";

const INK: Job = {
  fit: "120x120",
  margin: "3",
  markers: "none",
  border: "closed",
  background: "transparent",
};
/** Tilings whose rooms need another count to fill a square picture. */
const SIZES: Record<string, string> = { triangle: "7x4", polar: "3", hex: "3" };
const INPUTS: Files = new Map([
  ["ends.txt", new TextEncoder().encode("SG\n")],
  ["room.txt", new TextEncoder().encode("########\n#@..#.$#\n#.~.+..#\n#.~.#.>#\n########\n")],
]);
/** The options that also have a picture, "none", for when they are not set. */
const WITH_NONE = ["shape", "style"];

/** How to draw each name of an option. */
const CHOICES: Record<string, (name: string) => Job> = {
  shape: (name) => ({
    ...INK,
    weight: "3",
    ...(name === "none" ? { size: "6x7" } : { shape: name, size: "9" }),
  }),
  tiling: (tiling) => ({ ...INK, tiling, seed: "3", weight: "5", size: SIZES[tiling] ?? "4" }),
  style: (style) => ({
    fit: "192x120",
    ...(style === "none"
      ? { input: "room.txt", margin: "0" }
      : { style, seed: "5", size: "5x3", solution: true }),
  }),
  pair: (pair) => ({
    pair,
    input: "ends.txt",
    markers: "sprites",
    cell: "80",
    margin: "0",
    walls: "fat",
    border: "none",
    background: "transparent",
  }),
};

export function drawPictures(): Files {
  const jobs = ["a4", "letter"].map((paper) => openingOn(paper).toJob("book", `opening-${paper}-%d.svg`));
  for (const [key, jobFor] of Object.entries(CHOICES)) {
    for (const name of [...option(key).names, ...(WITH_NONE.includes(key) ? ["none"] : [])]) {
      jobs.push({ seed: "1", ...jobFor(name), output: `${key}-${name}.png` });
    }
  }
  return new Map(
    jobs.flatMap((job) => {
      const { messages, written } = runJob(job, INPUTS);
      if (written.size === 0) throw new Error(`${job.output}: ${JSON.stringify(messages)}`);
      return [...written];
    }),
  );
}
