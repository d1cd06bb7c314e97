/** The Print tab: puzzles and their answers, as a PDF. */

import { choices, menu, namesOf, toggle } from "../controls/choices";
import { slider, stepper, text } from "../controls/inputs";
import { Settings } from "../settings";
import type { Tab } from "./tab";

const GRADES = ["First mazes", "Easy", "Medium", "Hard", "Fiendish"];
const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "US Letter" },
  { value: "a5", label: "A5" },
  { value: "a3", label: "A3" },
  { value: "legal", label: "US Legal" },
];
/** The countries whose printers hold Letter paper. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/i;

export function openingOn(paper: string): Settings {
  const title = "Find the way";
  return Settings.of({ seed: "7", count: "1", level: "4", shape: "heart", pair: "mouse", title, paper });
}

export const print: Tab = {
  name: "print",
  heading: "Make a maze to print",
  lead: "Pick a shape and a level. The answers come with it.",
  command: "book",
  without: ["Reading levels"],
  opening: () => openingOn(LETTER_REGIONS.test(navigator.language) ? "letter" : "a4"),
  previews: ["page-%d.svg", "page-%d.png"],
  downloads: ["maze.pdf"],
  fields: [
    { key: "shape", control: choices("ink", namesOf("shape", "Whole page")) },
    {
      key: "level",
      control: slider({
        min: 1,
        max: 10,
        describe: (level) => `${level} · ${GRADES[Math.ceil(level / 2) - 1] ?? "No such level"}`,
      }),
    },
    { key: "pair", label: "Characters", control: choices("art", namesOf("pair", "None")) },
    { key: "tiling", label: "Pattern", control: choices("ink", namesOf("tiling")) },
    { key: "title", layout: "half", control: text("None") },
    { key: "word", label: "Hidden word", layout: "half", control: text("Such as a name") },
    { key: "paper", layout: "half", control: menu(PAPERS) },
    { key: "count", label: "Number of mazes", layout: "half", control: stepper },
    { key: "answers", label: "Answers at the back", layout: "row", control: toggle("", "0") },
    { key: "worksheet", label: "Lines for a name and a date", layout: "row", control: toggle() },
  ],
};
