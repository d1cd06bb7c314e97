"""Solves Gymnasium's FrozenLake by value iteration, and lets the environment draw itself with mazeink.

It writes values.png, learning.gif, episode.gif and last-step.png.
"""

from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.envs.toy_text.frozen_lake import FrozenLakeEnv

import mazeink


class InkedLake(FrozenLakeEnv):
    """A lake whose `render` returns a still of the episode so far."""

    def reset(self, **options: Any) -> tuple[int, dict[str, Any]]:
        state, info = super().reset(**options)
        self.visited = [state]
        return state, info

    def step(self, action: int) -> Any:
        result = super().step(action)  # type: ignore[no-untyped-call]
        self.visited.append(result[0])
        return result

    def render(self) -> Any:
        # For wrappers that want an RGB array, such as RecordVideo, return np.asarray(still)[..., :3].
        return mazeink.render(self.desc, legend="frozenlake", path=self.visited, time="end", cell=48)


lake = InkedLake(map_name="8x8", is_slippery=False)
assert isinstance(lake.observation_space, gym.spaces.Discrete)
states, shape = range(lake.observation_space.n), (lake.nrow, lake.ncol)

value, sweeps = np.zeros(len(states)), []
for _sweep in range(16):
    scores = np.array(
        [
            [
                sum(chance * (reward + 0.9 * value[to]) for chance, to, reward, _ in outcomes)
                for outcomes in lake.P[state].values()
            ]
            for state in states
        ]
    )
    value = scores.max(axis=1)
    sweeps.append(value.reshape(shape))

board: dict[str, Any] = {"board": lake.desc, "legend": "frozenlake", "cell": 48}
policy = scores.reshape(*shape, 4)
mazeink.render(**board, values=sweeps[-1], policy=policy, actions="LDRU").save("values.png")
mazeink.animate(**board, values=sweeps, numbers=True, counter=True).save("learning.gif")

state = lake.reset(seed=1)[0]
is_over = False
while not is_over:
    state, _reward, is_over, _is_cut_short, _info = lake.step(int(scores[state].argmax()))
lake.render().save("last-step.png")
mazeink.animate(**board, path=lake.visited).save("episode.gif")
