/** Controls for text and numbers. The library judges what is typed. */

import { button, element, icon } from "../dom";
import { option } from "../options";
import type { Context, Control, MakeControl } from "./field";

/** Keeps a link within its limit. */
const MOST_LETTERS = "1000";

/** A line of text, or a line for each value of a list. */
export function text(placeholder = ""): MakeControl {
  return ({ key, settings, labelId, changed }) => {
    const { isList, kind } = option(key);
    const attributes = {
      placeholder,
      maxlength: MOST_LETTERS,
      inputmode: kind === "integer" ? "numeric" : undefined,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      "aria-labelledby": labelId,
    };
    const input = isList
      ? element("textarea", { rows: "2", ...attributes })
      : element("input", { type: "text", ...attributes });
    const typed = (): string[] => input.value.split("\n").filter((line) => line !== "");
    input.addEventListener("input", () => {
      settings.set(key, ...typed());
      changed();
    });
    const sync = (): void => {
      const value = settings.all(key).join("\n");
      if (typed().join("\n") !== value) input.value = value;
    };
    return { element: input, sync };
  };
}

/** Text for any CSS colour, beside the browser's picker. */
export function color(context: Context): Control {
  const typed = text("Automatic")(context);
  const picker = element("input", { type: "color", "aria-label": "Pick a colour" });
  picker.addEventListener("input", () => {
    context.settings.set(context.key, picker.value);
    context.changed();
  });
  const sync = (): void => {
    typed.sync();
    picker.style.background = "";
    picker.style.backgroundColor = context.settings.get(context.key) ?? "";
  };
  return { element: element("div", { class: "joined" }, typed.element, picker), sync };
}

/** A count from 1, with buttons for one fewer and one more. */
export function stepper(context: Context): Control {
  const { key, settings, changed } = context;
  const typed = text(option(key).fallback)(context);
  const step = (by: number): void => {
    const count = Number(settings.get(key) ?? option(key).fallback) || 0;
    settings.set(key, String(Math.max(1, count + by)));
    changed();
  };
  const fewer = button({ "aria-label": "One fewer" }, () => step(-1), icon("minus"));
  const more = button({ "aria-label": "One more" }, () => step(1), icon("plus"));
  return { element: element("div", { class: "stepper" }, fewer, typed.element, more), sync: typed.sync };
}

interface Scale {
  min: number;
  max: number;
  step?: number;
  /** A value in words. */
  describe(value: number): string;
}

export function slider({ min, max, step = 1, describe }: Scale): MakeControl {
  return ({ key, settings, labelId, changed }) => {
    const range = { min: String(min), max: String(max), step: String(step) };
    const input = element("input", { type: "range", ...range, "aria-labelledby": labelId });
    const reading = element("span", { class: "reading", "aria-hidden": "true" });
    input.addEventListener("input", () => {
      settings.set(key, input.value === "0" ? "" : input.value);
      changed();
    });
    const sync = (): void => {
      // Under "More options" it can be unset, or be something such as 3..7.
      const value = settings.get(key) ?? (min === 0 ? "0" : "Automatic");
      const words = Number.isFinite(Number(value)) ? describe(Number(value)) : value;
      input.value = String(Number.parseFloat(value) || min);
      input.style.setProperty("--share", String((input.valueAsNumber - min) / (max - min)));
      input.setAttribute("aria-valuetext", words);
      reading.textContent = words;
    };
    return { element: element("div", { class: "slider" }, reading, input), sync };
  };
}
