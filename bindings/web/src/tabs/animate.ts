/** The Animate tab: solvers at work on a drawn board or a generated maze. */

import { BOARD_FILE, board, MUD } from "../controls/board";
import { choices, menu, namesOf, toggle } from "../controls/choices";
import { slider } from "../controls/inputs";
import { Settings } from "../settings";
import type { Tab } from "./tab";

const FIRST_BOARD = `\
.................
.....#...........
.....#....~~~....
.....#...~~~~~...
.....#...~~~~~...
.S...#...~~~~~.G.
.....#...~~~~~...
..####....~~~....
...........#.....
...........#.....
...........#.....
`;
const SOURCES = [
  { value: BOARD_FILE, label: "Draw a board" },
  { value: "", label: "Generate a maze" },
];
const MUD_COSTS = [2, 5, 10].map((cost) => ({ value: `${MUD}=${cost}`, label: `${cost} steps` }));

const isDrawn = (settings: Settings): boolean => settings.values.has("input");
const isGenerated = (settings: Settings): boolean => !isDrawn(settings);
const hasMud = (settings: Settings): boolean =>
  isDrawn(settings) && (settings.text(BOARD_FILE) ?? "").includes(MUD);

function complete(settings: Settings): void {
  if (isDrawn(settings)) settings.set("input", BOARD_FILE);
  if (!settings.files.has(BOARD_FILE)) settings.setText(BOARD_FILE, FIRST_BOARD);
  if (!settings.values.has("costs")) settings.set("costs", `${MUD}=5`);
}

function opening(): Settings {
  const settings = Settings.of({
    input: BOARD_FILE,
    solver: ["dijkstra", "astar"],
    style: matchMedia("(prefers-color-scheme: dark)").matches ? "night" : "day",
    counter: "true",
    duration: "6",
    size: "8",
    seed: "7",
  });
  complete(settings);
  return settings;
}

export const animate: Tab = {
  name: "animate",
  heading: "Watch solvers race",
  lead: "Draw a board, and get a GIF for your docs or slides.",
  command: "animate",
  without: [],
  opening,
  complete,
  previews: ["maze.svg", "maze.gif"],
  downloads: ["maze.gif", "maze.svg"],
  fields: [
    { key: "input", label: "Ground", control: choices("segments", SOURCES) },
    { key: "input", label: "Board", control: board, when: isDrawn },
    {
      key: "costs",
      label: "Mud costs",
      layout: "row",
      control: choices("segments", MUD_COSTS),
      when: hasMud,
    },
    { key: "tiling", label: "Pattern", control: choices("ink", namesOf("tiling")), when: isGenerated },
    { key: "size", control: slider({ min: 3, max: 24, describe: String }), when: isGenerated },
    {
      key: "braid",
      label: "Loops",
      control: slider({ min: 0, max: 1, step: 0.1, describe: (share) => `${Math.round(share * 100)}%` }),
      when: isGenerated,
    },
    { key: "algorithm", control: menu(namesOf("algorithm", "Automatic")), when: isGenerated },
    { key: "solver", label: "Solvers", control: choices("chips", namesOf("solver")) },
    { key: "style", control: choices("art", namesOf("style")) },
    { key: "duration", control: slider({ min: 1, max: 20, describe: (seconds) => `${seconds} s` }) },
    { key: "counter", label: "Count the steps", layout: "row", control: toggle() },
    { key: "key", label: "Explain the colours", layout: "row", control: toggle() },
  ],
};
