/** The Level tab: a game's level or any maze file, drawn as it is. */

import { choices, namesOf, toggle } from "../controls/choices";
import { levelSource, TYPED } from "../controls/files";
import { text } from "../controls/inputs";
import { Settings } from "../settings";
import type { Tab } from "./tab";

const SAMPLES = {
  Dungeon: `\
#################
#@..#...!.#..$$.#
#...+.....+...D.#
#...#.~~~.#.....#
##+##.~~~.###+###
#...#..~..#."".?#
#.g.###+###.""..#
#.....#...#...^.#
#.$...+.k.#....>#
#################
`,
  Sokoban: `\
  ######
###    ##
#.@$ #  #
### $. $#
#.##$   #
# # . ###
#  *  .#
########
`,
  "Pac-Man": `\
%%%%%%%%%%%%%%%%%
%o......%......o%
%.%%.%%.%.%%.%%.%
%...............%
%.%%.%%% %%%.%%.%
%....%G G G%....%
%.%%.%%%%%%%.%%.%
%o......P......o%
%%%%%%%%%%%%%%%%%
`,
  "Frozen lake": `\
SFFFFHFF
FFHFFFFF
FFFFHFHF
HFFFFFFF
FFHFHFFG
`,
  Plain: `\
###########
#S..#.....#
###.#.###.#
#...#...#.#
#.#####.#.#
#.......#G#
###########
`,
};

function complete(settings: Settings): void {
  const name = settings.get("input");
  settings.set("input", name ?? TYPED);
  if (name === undefined && !settings.files.has(TYPED)) settings.setText(TYPED, SAMPLES.Dungeon);
}

function opening(): Settings {
  const settings = new Settings();
  complete(settings);
  return settings;
}

export const level: Tab = {
  name: "level",
  heading: "See your level drawn",
  lead: "Text, CSV, JSON, Tiled maps and pictures of mazes.",
  command: "render",
  without: ["Shape"],
  opening,
  complete,
  previews: ["picture.svg", "picture.png"],
  downloads: ["picture.png", "picture.svg"],
  fields: [
    { key: "input", label: "Your level", control: levelSource(SAMPLES) },
    { key: "solution", label: "Show the route", layout: "row", control: toggle() },
    { key: "heatmap", label: "Colour by distance", layout: "row", control: toggle() },
    { key: "style", control: choices("art", namesOf("style", "Its own")) },
    { key: "wall-tiles", layout: "half", control: text("Detected") },
    { key: "colors", label: "Tile colours", layout: "half", control: text("~=skyblue, or auto") },
    { key: "start-tiles", layout: "half", control: text("Detected") },
    { key: "goal-tiles", layout: "half", control: text("Detected") },
  ],
};
