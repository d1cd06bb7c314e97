"""A robot plans with A*, walks, and plans again when a shutter closes. It prints the trace.

usage: python3 robot.py MAP
"""
import heapq
import sys
from pathlib import Path

Place = tuple[int, int]

rows = Path(sys.argv[1]).read_text().split()
tiles = {(row, col): tile for row, line in enumerate(rows) for col, tile in enumerate(line)}
robot, goal = (next(place for place in tiles if tiles[place] == end) for end in "SG")
floor = {place for place in tiles if tiles[place] != "#"}
# The map shows these open. Each closes as the robot comes to it.
shutters = [{(3, 8), (4, 8), (5, 8)}, {(7, 14), (8, 14)}]


def log(event: str, *places: Place) -> None:
    for row, col in places:
        print(event, row, col, sep=",")


def plan(start: Place) -> list[Place]:
    """The places after `start` on a shortest way to the goal."""
    log("clear", start)
    queue, closed = [(0, 0, [start])], set()
    while True:
        *_, path = heapq.heappop(queue)
        row, col = here = path[-1]
        if here in closed:
            continue
        closed.add(here)
        log("close", here)
        if here == goal:
            log("path", *path)
            return path[1:]
        for step in (row, col + 1), (row + 1, col), (row - 1, col), (row, col - 1):
            if step in floor and step not in closed:
                left = abs(step[0] - goal[0]) + abs(step[1] - goal[1])
                heapq.heappush(queue, (len(path) + left, left, [*path, step]))
                log("open", step)


print("event,row,col")
ahead = plan(robot)
while ahead:
    for shutter in shutters:
        if ahead[0] in shutter:
            floor -= shutter
            log("wall", *sorted(shutter))
            ahead = plan(robot)
    robot = ahead.pop(0)
    log("move", robot)
