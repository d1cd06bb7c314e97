/** What the stage shows of a job's files. */

import { element } from "../dom";
import type { Bytes } from "../job";

export interface View {
  element: HTMLElement;
  /** Called once it is in the page. */
  start?(): void;
  /** Called when another takes its place. */
  stop?(): void;
}

/** An image that is decoded already, so that nothing flickers. Nothing in an image can run. */
export async function imageOf(name: string, content: Bytes, alt: string): Promise<HTMLImageElement> {
  const type = name.endsWith(".svg") ? "image/svg+xml" : "";
  const image = element("img", { alt, src: URL.createObjectURL(new Blob([content], { type })) });
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}

/** A picture that grows or shrinks to fit the stage. */
export function fitted(picture: HTMLElement, width: number, height: number): HTMLElement {
  picture.classList.add("fitted");
  picture.style.setProperty("--ratio", String(width / height));
  return picture;
}

export async function still(name: string, content: Bytes): Promise<View> {
  const image = await imageOf(name, content, "The maze");
  const picture = fitted(image, image.naturalWidth, image.naturalHeight);
  return { element: element("div", { class: "view" }, element("div", { class: "room" }, picture)) };
}
