/** The field that the schema alone gives an option. */

import { type Option, outputName } from "../options";
import { choices, menu, namesOf, toggle } from "./choices";
import type { Field, MakeControl } from "./field";
import { fileOrText } from "./files";
import { color, text } from "./inputs";

export function automaticField(option: Option): Field {
  const isSwitch = option.kind === "switch" || option.kind === "output";
  return {
    key: option.key,
    control: controlFor(option),
    help: option.help,
    layout: isSwitch ? "row" : undefined,
  };
}

function controlFor({ key, kind, isList, valueName, fallback }: Option): MakeControl {
  switch (kind) {
    case "switch":
      return toggle();
    case "output":
      return toggle(outputName(key));
    case "input":
      return fileOrText;
    case "name":
      return isList ? choices("chips", namesOf(key)) : menu(namesOf(key, "Automatic"));
    default:
      return valueName === "COLOR" ? color : text(fallback || "Automatic");
  }
}
