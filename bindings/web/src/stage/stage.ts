/** The stage: the last good picture, and how the work on the next one is going. */

import { byId } from "../dom";
import type { Files } from "../job";
import type { Command } from "../options";
import { pages } from "./pages";
import { player } from "./player";
import { still, type View } from "./view";

/** A browser draws an SVG on the page's own thread, so a larger one would make the page stutter. */
const MOST_SVG_BYTES: Record<Command, number> = { book: 1_500_000, render: 1_500_000, animate: 600_000 };

const stage = byId("stage");
const progress = byId("progress") as HTMLProgressElement;
let shown: View | undefined;

export function isTooHeavy(command: Command, files: Files): boolean {
  return [...files].some(([name, { length }]) => name.endsWith(".svg") && length > MOST_SVG_BYTES[command]);
}

/** Fails if the browser cannot decode the picture. */
export async function viewOf(command: Command, files: Files): Promise<View> {
  const pictures: Files = new Map([...files].filter(([name]) => !name.endsWith(".pdf")));
  if (command === "book") return pages(pictures);
  const [first] = pictures;
  if (!first) throw new Error("the job wrote no picture");
  const [name, content] = first;
  return command === "animate" && name.endsWith(".svg") ? player(content) : still(name, content);
}

export function show(view: View | undefined): void {
  shown?.stop?.();
  shown = view;
  byId("picture").replaceChildren(...(view ? [view.element] : []));
  view?.start?.();
}

/** Unless it is "ready", the picture is not that of the settings. */
export function setState(state: "busy" | "ready" | "failed" | "stopped"): void {
  stage.dataset.state = state;
  stage.setAttribute("aria-busy", String(state === "busy"));
  progress.removeAttribute("value");
}

export function setProgress(share: number): void {
  progress.value = share;
}
