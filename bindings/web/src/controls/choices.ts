/** Controls that pick among a few values. */

import { element } from "../dom";
import { labelOf, option } from "../options";
import type { MakeControl } from "./field";

/** The empty value stands for an option that is not set. */
export interface Choice {
  value: string;
  label: string;
}

/** `ink` pictures take the colour of the text, and `art` keeps its own. */
type Look = "segments" | "chips" | "ink" | "art";

/** The names that the schema gives an option, after a choice for none of them if that has a label. */
export function namesOf(key: string, unset?: string): Choice[] {
  const named = option(key).names.map((value) => ({ value, label: labelOf(value) }));
  return unset === undefined ? named : [{ value: "", label: unset }, ...named];
}

/** Radio buttons, or checkboxes for an option that takes a list. */
export function choices(look: Look, list: Choice[]): MakeControl {
  return ({ key, settings, labelId, changed }) => {
    const isMany = look === "chips" && option(key).isList;
    const group = element("div", {
      class: `choices ${look}`,
      role: isMany ? "group" : "radiogroup",
      "aria-labelledby": labelId,
    });
    const inputs = list.map(({ value, label }) => {
      const input = element("input", { type: isMany ? "checkbox" : "radio", name: labelId, value });
      input.addEventListener("change", () => {
        const others = isMany ? settings.all(key).filter((other) => other !== value) : [];
        settings.set(key, ...others, input.checked ? value : "");
        changed();
      });
      const picture = look === "ink" || look === "art" ? pictureOf(key, value) : undefined;
      const caption = element("span", { class: "caption" }, label);
      group.append(element("label", { title: picture && label }, input, picture, caption));
      return input;
    });
    const sync = (): void => {
      // Where no choice stands for an unset option, the one that it falls back to does.
      const unset = list.some(({ value }) => value === "") ? "" : option(key).fallback;
      const values = settings.values.get(key) ?? [unset];
      for (const input of inputs) input.checked = values.includes(input.value);
      if (look === "ink") requestAnimationFrame(() => scrollToChoice(group));
    };
    return { element: group, sync };
  };
}

/** On a phone a long list scrolls sideways, and what is chosen may be out of sight. */
function scrollToChoice(group: HTMLElement): void {
  const chosen = group.querySelector(":checked")?.getBoundingClientRect();
  const { left, right } = group.getBoundingClientRect();
  if (chosen && (chosen.left < left || chosen.right > right)) {
    group.scrollLeft += (chosen.left + chosen.right - left - right) / 2;
  }
}

/** The build draws one for each name: see scripts/pictures.ts. */
function pictureOf(key: string, value: string): HTMLElement {
  const picture = element("span", { class: "picture" });
  const url = new URL(`pictures/${key}-${value || "none"}.png`, document.baseURI);
  picture.style.setProperty("--picture", `url("${url}")`);
  return picture;
}

/** A menu. A value that it does not list, as from a link, is added to it. */
export function menu(list: Choice[]): MakeControl {
  return ({ key, settings, labelId, changed }) => {
    const entries = list.map(({ value, label }) => new Option(label, value));
    const select = element("select", { "aria-labelledby": labelId }, ...entries);
    const other = new Option();
    select.addEventListener("change", () => {
      settings.set(key, select.value);
      changed();
    });
    const sync = (): void => {
      const value = settings.get(key) ?? "";
      other.remove();
      if (!list.some((choice) => choice.value === value)) {
        other.value = value;
        other.text = value || "Automatic";
        select.append(other);
      }
      select.value = value;
    };
    return { element: select, sync };
  };
}

/** A switch between two values. */
export function toggle(on = "true", off = ""): MakeControl {
  return ({ key, settings, labelId, changed }) => {
    const input = element("input", { type: "checkbox", role: "switch", "aria-labelledby": labelId });
    input.addEventListener("change", () => {
      settings.set(key, input.checked ? on : off);
      changed();
    });
    const sync = (): void => {
      input.checked = (settings.get(key) ?? "") !== off;
    };
    return { element: input, sync };
  };
}
