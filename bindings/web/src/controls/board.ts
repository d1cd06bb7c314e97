/** A board to draw on with a pointer or the keyboard. It edits a text file, which the library reads. */

import { button, element } from "../dom";
import type { Context, Control } from "./field";

export const BOARD_FILE = "board.txt";
export const [WALL, MUD, FLOOR, START, GOAL] = ["#", "~", ".", "S", "G"] as const;

const TOOLS = new Map<string, string>([
  [WALL, "Wall"],
  [MUD, "Mud"],
  [FLOOR, "Erase"],
  [START, "Start"],
  [GOAL, "Goal"],
]);
/** Columns and rows. */
const SIZES: Record<string, [number, number]> = { Small: [11, 7], Medium: [17, 11], Large: [27, 17] };
/** Of a larger board, as from a link, only this much is shown. */
const LONGEST_SIDE = 64;
const ARROWS: Record<string, Place> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

type Place = [row: number, column: number];
type Rows = string[][];

function parse(board: string): Rows {
  const lines = board.trimEnd().split(/\r?\n/, LONGEST_SIDE);
  const width = Math.min(LONGEST_SIDE, Math.max(2, ...lines.map((line) => line.length)));
  return lines.map((line) => line.slice(0, width).padEnd(width, FLOOR).split(""));
}

/** The same drawing on a board of another size. An end that falls outside moves to a corner. */
function resized(rows: Rows, [width, height]: [number, number]): Rows {
  const cells = Array.from({ length: width * height }, (_, index) => {
    return rows[Math.floor(index / width)]?.[index % width] ?? FLOOR;
  });
  if (!cells.includes(START)) cells[cells.findIndex((cell) => cell !== GOAL)] = START;
  if (!cells.includes(GOAL)) cells[cells.findLastIndex((cell) => cell !== START)] = GOAL;
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/** There is one start and one goal, and nothing paints over them. */
function paint(rows: Rows, [row, column]: Place, symbol: string): void {
  const line = rows[row];
  if (line?.[column] === undefined || isEnd(line[column])) return;
  if (isEnd(symbol)) {
    for (const other of rows.filter((cells) => cells.includes(symbol))) other[other.indexOf(symbol)] = FLOOR;
  }
  line[column] = symbol;
}

function isEnd(symbol: string | undefined): boolean {
  return symbol === START || symbol === GOAL;
}

/** The cells of a straight stroke, since a fast pointer skips some. */
function between(from: Place, to: Place): Place[] {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const at = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, index) => [at(0, index + 1), at(1, index + 1)]);
}

export function board({ settings, labelId, changed }: Context): Control {
  const grid = element("div", {
    class: "board",
    tabindex: "0",
    role: "application",
    "aria-labelledby": labelId,
    "aria-description": "The arrow keys move, and Space draws.",
  });
  const spoken = element("span", { class: "unseen", role: "status" });
  let rows: Rows = [];
  let tool: string = WALL;
  let cursor: Place = [0, 0];
  /** What the pointer is drawing with, while it is down. */
  let brush: string | undefined;

  const width = (): number => rows[0]?.length ?? 0;
  const symbolAt = ([row, column]: Place): string => rows[row]?.[column] ?? FLOOR;
  const inside = ([row, column]: Place): Place => [
    Math.max(0, Math.min(rows.length - 1, Math.floor(row))),
    Math.max(0, Math.min(width() - 1, Math.floor(column))),
  ];
  const store = (next: Rows): void => {
    const text = next.map((line) => `${line.join("")}\n`).join("");
    if (text === settings.text(BOARD_FILE)) return;
    settings.setText(BOARD_FILE, text);
    changed();
  };
  const sync = (): void => {
    rows = parse(settings.text(BOARD_FILE) ?? "");
    const symbols = rows.flat();
    if (grid.childElementCount !== symbols.length)
      grid.replaceChildren(...symbols.map(() => element("span")));
    grid.style.setProperty("--columns", String(width()));
    symbols.forEach((symbol, index) => {
      const cell = grid.children[index] as HTMLElement;
      cell.dataset.symbol = symbol;
      cell.classList.toggle("cursor", index === cursor[0] * width() + cursor[1]);
    });
  };

  // Drawing on what the tool would draw rubs it out.
  const toolAt = (place: Place): string => (symbolAt(place) === tool ? FLOOR : tool);
  const placeOf = ({ clientX, clientY }: PointerEvent): Place => {
    const box = grid.getBoundingClientRect();
    return inside([
      ((clientY - box.top) / box.height) * rows.length,
      ((clientX - box.left) / box.width) * width(),
    ]);
  };
  const stroke = (to: Place): void => {
    if (brush === undefined) return;
    // An end that is dragged would rub out all that it passes, so it only moves over floor.
    for (const place of between(cursor, to)) {
      if (!isEnd(brush) || symbolAt(place) === FLOOR) paint(rows, place, brush);
    }
    cursor = to;
    store(rows);
  };
  grid.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    grid.setPointerCapture(event.pointerId);
    cursor = placeOf(event);
    brush = isEnd(symbolAt(cursor)) ? symbolAt(cursor) : toolAt(cursor);
    paint(rows, cursor, brush);
    store(rows);
  });
  grid.addEventListener("pointermove", (event) => stroke(placeOf(event)));
  grid.addEventListener("lostpointercapture", () => {
    brush = undefined;
  });
  grid.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      cursor = inside([cursor[0] + arrow[0], cursor[1] + arrow[1]]);
      sync();
    } else if (event.key === " " || event.key === "Enter") {
      paint(rows, cursor, toolAt(cursor));
      store(rows);
    } else return;
    event.preventDefault();
    const what = symbolAt(cursor) === FLOOR ? "Floor" : TOOLS.get(symbolAt(cursor));
    spoken.textContent = `${what}, row ${cursor[0] + 1}, column ${cursor[1] + 1}`;
  });

  const tools = [...TOOLS].map(([symbol, name]) => {
    const input = element("input", { type: "radio", name: `${labelId}-tool`, checked: symbol === tool });
    input.addEventListener("change", () => {
      tool = symbol;
    });
    return element("label", {}, input, element("span", { class: "swatch", "data-symbol": symbol }), name);
  });
  const sizes = Object.entries(SIZES).map(([name, size]) =>
    button({ class: "link" }, () => store(resized(rows, size)), name),
  );
  const clear = (): void => store(rows.map((line) => line.map((cell) => (isEnd(cell) ? cell : FLOOR))));
  const parts = [
    element("div", { class: "choices tools", role: "radiogroup", "aria-label": "Tool" }, ...tools),
    grid,
    element("p", { class: "samples" }, "Size", ...sizes, button({ class: "link last" }, clear, "Clear")),
  ];
  return { element: element("div", {}, ...parts, spoken), sync };
}
