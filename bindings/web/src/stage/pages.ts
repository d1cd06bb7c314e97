/** A book's pages, two at a time. */

import { button, element, icon } from "../dom";
import type { Files } from "../job";
import { fitted, imageOf, type View } from "./view";

/** The place in the book outlasts a change of settings. */
let first = 0;

export async function pages(files: Files): Promise<View> {
  const all = [...files].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  const room = element("div", { class: "room spread" });
  const reading = element("span", { role: "status" });
  const back = button({ class: "round", "aria-label": "Earlier pages" }, () => turn(first - 2), icon("left"));
  const on = button({ class: "round", "aria-label": "Later pages" }, () => turn(first + 2), icon("right"));

  async function turn(to: number): Promise<void> {
    const from = to < all.length ? Math.max(0, to) : 0;
    first = from;
    const loading = all.slice(from, from + 2).map(([name, content], index) => {
      return imageOf(name, content, `Page ${from + index + 1}`);
    });
    const images = await Promise.all(loading);
    if (from !== first) return;
    room.replaceChildren(...images.map((image) => fitted(image, image.naturalWidth, image.naturalHeight)));
    const shown = images.length > 1 ? `Pages ${from + 1} and ${from + 2}` : `Page ${from + 1}`;
    reading.textContent = `${shown} of ${all.length}`;
    back.disabled = from === 0;
    on.disabled = from + 2 >= all.length;
  }

  await turn(first);
  const pager = all.length > 2 ? element("div", { class: "transport pager" }, back, reading, on) : undefined;
  return { element: element("div", { class: "view" }, room, pager) };
}
