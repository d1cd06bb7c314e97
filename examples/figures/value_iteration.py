"""Value iteration on a slippery grid. Writes values.json and scores.json, a table for each sweep."""

import json
from pathlib import Path

Place = tuple[int, int]

MAP = [".......+",
       "..##..#-",
       "....#...",
       ".#....-.",
       "....#..."]
REWARDS = {"+": 1.0, "-": -1.0}
STEP_COST = 0.05
MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # left, down, right, up
SWEEPS = 18

symbols = {(row, col): symbol for row, line in enumerate(MAP) for col, symbol in enumerate(line) if symbol != "#"}


def score(values: dict[Place, float], place: Place, action: int) -> float:
    """One move in five slips to a side. A move into a wall stays in place."""
    def after(move: Place) -> float:
        return values.get((place[0] + move[0], place[1] + move[1]), values[place])

    slips = after(MOVES[action - 1]) + after(MOVES[(action + 1) % 4])
    return 0.8 * after(MOVES[action]) + 0.1 * slips - STEP_COST


def save(name: str, sweeps: list[dict], missing: object) -> None:
    tables = [[[sweep.get((row, col), missing) for col in range(len(MAP[0]))] for row in range(len(MAP))] for sweep in sweeps]
    Path(name).write_text("[" + ",\n".join(json.dumps(table, separators=(",", ":")) for table in tables) + "]\n")


values = {place: REWARDS.get(symbol, 0.0) for place, symbol in symbols.items()}
all_values, all_scores = [], []
for _ in range(SWEEPS + 1):
    scores = {place: [round(score(values, place, action), 4) for action in range(4)]
              for place, symbol in symbols.items() if symbol == "."}
    all_values.append(values)
    all_scores.append(scores)
    values = values | {place: max(own) for place, own in scores.items()}

save("values.json", all_values, None)
save("scores.json", all_scores, [None] * 4)
