/** Controls that take files from the user's device. */

import { button, element, icon } from "../dom";
import type { Files } from "../job";
import { option } from "../options";
import type { Context, Control } from "./field";
import { text } from "./inputs";

/** Files are copied to the worker at every change. */
const MOST_BYTES = 32 << 20;
/** A browser's text box gets slow past this. */
const MOST_EDITED_BYTES = 200_000;
/** The name of a level that is typed or pasted. */
export const TYPED = "level.txt";

/** The content of files by their names, or nothing if they were refused. */
async function read(picked: File[], { refuse }: Context): Promise<Files | undefined> {
  if (picked.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) {
    refuse(`that is more than the ${MOST_BYTES >> 20} MiB that this page takes`, "use the command line");
    return undefined;
  }
  const files: Files = new Map();
  for (const file of picked) {
    try {
      files.set(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch {
      refuse(`${file.name} cannot be read`, "if it is a folder, give the files in it");
      return undefined;
    }
  }
  return files.size > 0 ? files : undefined;
}

function picker(label: string, multiple: boolean, take: (picked: File[]) => void): HTMLElement {
  const input = element("input", { type: "file", multiple, hidden: true });
  input.addEventListener("change", () => {
    take([...(input.files ?? [])]);
    // So that the same file can be picked again, after an edit.
    input.value = "";
  });
  const open = button({ class: "button small" }, () => input.click(), icon("file"), label);
  return element("span", {}, input, open);
}

/** For an option that takes a file, or a word that stands for one. */
export function fileOrText(context: Context): Control {
  const { key, settings, changed } = context;
  const typed = text()(context);
  const take = async (picked: File[]): Promise<void> => {
    const files = await read(picked, context);
    if (!files) return;
    for (const [name, content] of files) settings.files.set(name, content);
    settings.set(key, ...files.keys());
    changed();
  };
  const choose = picker("Choose", option(key).isList, take);
  return { element: element("div", { class: "joined" }, typed.element, choose), sync: typed.sync };
}

/** Of a map and its tile sets and pictures, the map. */
function mainFile(names: string[]): string {
  const isCompanion = (name: string): boolean => /\.(png|jpe?g|gif|webp|bmp|tsx|tsj|ya?ml)$/i.test(name);
  return names.find((name) => !isCompanion(name)) ?? names[0] ?? TYPED;
}

/** A level to type, paste, pick or drop anywhere on the page, with samples to begin from. */
export function levelSource(samples: Record<string, string>): (context: Context) => Control {
  return (context) => {
    const { key, settings, labelId, changed } = context;
    const area = element("textarea", {
      class: "source",
      rows: "11",
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      "aria-labelledby": labelId,
    });
    const shownName = element("span", { class: "file-name" });
    const name = (): string => settings.get(key) ?? TYPED;
    const replace = (files: Files): void => {
      // Files that other options name, such as a legend, stay.
      const named = [...settings.values].flatMap(([other, values]) => (other === key ? [] : values));
      settings.files = new Map([...[...settings.files].filter(([file]) => named.includes(file)), ...files]);
      settings.set(key, mainFile([...files.keys()]));
      changed();
    };
    const replaceText = (level: string): void => replace(new Map([[TYPED, new TextEncoder().encode(level)]]));
    const take = async (picked: File[]): Promise<void> => {
      const files = await read(picked, context);
      if (files) replace(files);
    };

    // A file's extension may say which game it is of, so it keeps its name only while some of it is left.
    let isAllNew = false;
    area.addEventListener("beforeinput", () => {
      isAllNew = area.selectionEnd - area.selectionStart === area.value.length;
    });
    area.addEventListener("input", () => {
      if (isAllNew) return replaceText(area.value);
      settings.setText(name(), area.value);
      changed();
    });
    addEventListener("drop", (event) => {
      if (area.isConnected) void take([...(event.dataTransfer?.files ?? [])]);
    });

    const sync = (): void => {
      const isShort = (settings.files.get(name())?.length ?? 0) <= MOST_EDITED_BYTES;
      const level = isShort ? settings.text(name()) : undefined;
      if (area.value !== (level ?? "")) area.value = level ?? "";
      area.placeholder =
        level === undefined && settings.files.has(name())
          ? "This file is not shown as text."
          : "Paste a level here.";
      shownName.textContent = name() === TYPED ? "or drop it on the page" : name();
    };
    const sampleButtons = Object.entries(samples).map(([game, level]) =>
      button({ class: "link" }, () => replaceText(level), game),
    );
    const parts = [
      element(
        "div",
        { class: "dropzone" },
        area,
        element("div", {}, picker("Open a file", true, take), shownName),
      ),
      element("p", { class: "samples" }, "Try", ...sampleButtons),
    ];
    return { element: element("div", {}, ...parts), sync };
  };
}
