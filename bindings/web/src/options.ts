/** The library's options, from its schema, and how the page words them. */

import schema from "../generated/options.json";

export type Command = "book" | "animate" | "render";

export interface Option {
  key: string;
  kind: "name" | "switch" | "integer" | "number" | "text" | "input" | "output";
  heading: string;
  commands: string[];
  isList: boolean;
  /** What help calls its value, such as COLOR. */
  valueName: string;
  /** The values that it takes, if they are a few names. */
  names: string[];
  /** The keys that cannot be set together with it. */
  excludes: string[];
  help: string;
  /** What holds when it is not set, in words. */
  fallback: string;
}

interface Property {
  key: string;
  description: string;
  enum?: unknown[];
  anyOf?: { enum?: unknown[] }[];
  "x-kind": string;
  "x-heading": string;
  "x-commands": string[];
  "x-list": boolean;
  "x-value-name": string;
  "x-excludes": string[];
}

/** These are about folders, batches and CI, which a page does not have. */
const TERMINAL_HEADINGS = ["Files", "Many files", "Checking"];
/** The names that a capital letter does not turn into their usual spelling. */
const SPELLINGS = new Map([
  ["astar", "A*"],
  ["bfs", "Breadth-first"],
  ["dfs", "Depth-first"],
  ["dpi", "DPI"],
  ["fps", "FPS"],
  ["input", "File"],
  ["kdp", "KDP"],
  ["polar", "Round"],
  ["rng", "RNG"],
  ["xy", "X,Y order"],
]);

function fromProperty(property: Property): Option {
  const names = (property.anyOf?.[0] ?? property).enum ?? [];
  const fallback = /\s*\[default: ([^\]]*)\]/.exec(property.description);
  return {
    key: property.key,
    kind: property["x-kind"] as Option["kind"],
    heading: property["x-heading"],
    commands: property["x-commands"],
    isList: property["x-list"],
    valueName: property["x-value-name"],
    names: names.filter((name) => typeof name === "string"),
    excludes: property["x-excludes"],
    help: property.description.replace(fallback?.[0] ?? "", ""),
    fallback: fallback?.[1] ?? "",
  };
}

const OPTIONS = new Map((schema as Property[]).map((property) => [property.key, fromProperty(property)]));

export function findOption(key: string): Option | undefined {
  return OPTIONS.get(key);
}

/** An option that the page's own code names. */
export function option(key: string): Option {
  const found = OPTIONS.get(key);
  if (!found) throw new Error(`mazeink has no option ${key}`);
  return found;
}

/** The options of a command that make sense in a page. Of further outputs, those are the PDFs. */
export function optionsOf(command: Command): Option[] {
  return [...OPTIONS.values()].filter(
    ({ commands, heading, kind, help }) =>
      commands.includes(command) &&
      !TERMINAL_HEADINGS.includes(heading) &&
      (kind !== "output" || help.includes("PDF")),
  );
}

/** The name that the page gives to a further output. */
export function outputName(key: string): string {
  return `${key.replace(/-to$/, "")}.pdf`;
}

/** A key or a name as a label: "Wall color" for wall-color. */
export function labelOf(name: string): string {
  return SPELLINGS.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}
