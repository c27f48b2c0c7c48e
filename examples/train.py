"""Train a linear policy against random play with REINFORCE, and measure it on fresh deals.

python examples/train.py --game turkish
mehfil bot LINK --bot examples/train.py:Trained
"""

import argparse
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from mehfil import View
from mehfil.bots import Bot
from mehfil.kit.env import make_env, observe, to_action

LEARNING_RATE = 0.02

Array: TypeAlias = NDArray[Any]
Env: TypeAlias = AECEnv[str, Any, Any]


def policy(weights: Array, seen: dict[str, Array]) -> Array:
    """The chance of each move: a softmax over those that the mask allows."""
    scores = np.where(seen["action_mask"], weights @ seen["observation"], -np.inf)
    chances: Array = np.exp(scores - scores.max())
    chances /= chances.sum()
    return chances


def play(env: Env, weights: Array, rng: Generator, me: str) -> tuple[float, Array]:
    """One hand against random players. Gives the antes won and the slope of the log chances."""
    env.reset(seed=int(rng.integers(2**63)))
    slope = np.zeros_like(weights)
    while not env.terminations[me]:
        agent = env.agent_selection
        seen = env.observe(agent)
        if agent == me:
            chances = policy(weights, seen)
            move = rng.choice(len(chances), p=chances)
            slope += np.outer((np.arange(len(chances)) == move) - chances, seen["observation"])
        else:
            move = rng.choice(np.flatnonzero(seen["action_mask"]))
        env.step(move)
    return env.rewards[me], slope


def train(env: Env, hands: int, rng: Generator) -> Array:
    shape = env.observation_space("player_0")
    weights = np.zeros(shape["action_mask"].shape + shape["observation"].shape)
    usual = 0.0
    for _ in range(hands):
        won, slope = play(env, weights, rng, str(rng.choice(env.possible_agents)))
        # A rare huge pot would drown all other lessons, so rewards are squashed.
        reward = np.arcsinh(won)
        weights += LEARNING_RATE * (reward - usual) * slope
        usual += 0.01 * (reward - usual)
    return weights


def measure(env: Env, weights: Array, hands: int, rng: Generator) -> tuple[float, float]:
    """Antes won a hand, with the 95% half-width, taking each seat in turn."""
    seats = env.possible_agents
    won = [play(env, weights, rng, seats[hand % len(seats)])[0] for hand in range(hands)]
    return float(np.mean(won)), 1.96 * np.std(won, ddof=1) / np.sqrt(hands)


@cache
def saved_weights(game: str) -> Array:
    return np.asarray(np.load(f"{game}.npy"))


class Trained(Bot):
    """Plays by the weights that training saved, in the arena or at a live table."""

    def act(self, view: View) -> str:
        chances = policy(saved_weights(view.board.game), observe(view))
        return to_action(view, self.rng.choices(range(len(chances)), list(chances))[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="teen-patti", choices=["teen-patti", "turkish"])
    parser.add_argument("--hands", type=int, default=2000, help="to train on, then to measure")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    env, rng = make_env(options.game, players=2), np.random.default_rng(options.seed)
    weights = train(env, options.hands, rng)
    np.save(f"{options.game}.npy", weights)
    mean, error = measure(env, weights, options.hands, rng)
    print(f"{mean:+.2f} +/- {error:.2f} antes a hand against random play")


if __name__ == "__main__":
    main()
