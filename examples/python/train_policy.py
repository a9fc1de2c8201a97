"""Trains a small policy by self-play, and reports its score against `random` and `easy`.

    python examples/python/train_policy.py [--variant NAME] [--updates N] [--games N] [--seed N]

One network plays both sides of a batch of games, since the planes always show the board as the
mover sees it. It learns by advantage actor-critic, in NumPy alone.
"""

import argparse
import sys
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

import checkers_core

Floats = NDArray[np.float32]
Masks = NDArray[np.bool_]

BATCH_GAMES = 256
STEPS_PER_UPDATE = 8
HIDDEN_UNITS = 256
LEARNING_RATE = 0.003
# A target is this share of the next step's target, and for the rest the next step's value.
LAMBDA = 0.8
# A later win is worth a little less, so that the policy gets on with it.
DISCOUNT = 0.995
# This rewards keeping several actions in play, without which the policy stops exploring.
ENTROPY_BONUS = 0.01
PLY_LIMIT = 200


class Network:
    """One hidden layer, with an output for each action and a last one for the position's value."""

    def __init__(self, inputs: int, actions: int, rng: np.random.Generator) -> None:
        self.parameters: list[Floats] = [
            rng.normal(0, 0.1, (inputs, HIDDEN_UNITS)).astype(np.float32),
            np.zeros(HIDDEN_UNITS, np.float32),
            rng.normal(0, 0.01, (HIDDEN_UNITS, actions + 1)).astype(np.float32),
            np.zeros(actions + 1, np.float32),
        ]
        self.mean_gradients = [np.zeros_like(it) for it in self.parameters]
        self.mean_squares = [np.zeros_like(it) for it in self.parameters]
        self.updates = 0

    def forward(self, planes: Floats, masks: Masks) -> tuple[Floats, Floats, Floats]:
        """The hidden layer, the chance of each action, and the value for the mover."""
        first, first_bias, second, second_bias = self.parameters
        hidden = np.maximum(planes @ first + first_bias, 0)
        outputs = hidden @ second + second_bias
        logits = np.where(masks, outputs[:, :-1], -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True), outputs[:, -1]

    def learn(self, planes: Floats, hidden: Floats, errors: Floats, rate: float) -> None:
        """Takes a step of Adam, given the loss's gradient at the outputs."""
        hidden_errors = (errors @ self.parameters[2].T) * (hidden > 0)
        gradients = [
            planes.T @ hidden_errors,
            hidden_errors.sum(0),
            hidden.T @ errors,
            errors.sum(0),
        ]
        self.updates += 1
        for index, gradient in enumerate(gradients):
            self.mean_gradients[index] += 0.1 * (gradient - self.mean_gradients[index])
            self.mean_squares[index] += 0.001 * (gradient**2 - self.mean_squares[index])
            mean = self.mean_gradients[index] / (1 - 0.9**self.updates)
            square = self.mean_squares[index] / (1 - 0.999**self.updates)
            self.parameters[index] -= rate * mean / (np.sqrt(square) + 1e-3)


@dataclass
class Step:
    """One action in every game of the batch, with what the network thought and what came of it."""

    planes: Floats
    hidden: Floats
    chances: Floats
    values: Floats
    actions: NDArray[np.intp]
    rewards: Floats
    # This is 1 where the same side acts next, -1 where the other does, and 0 where the game ended.
    next_signs: Floats


def play_step(
    network: Network,
    batch: checkers_core.Batch,
    buffers: checkers_core.Buffers,
    rng: np.random.Generator,
) -> Step:
    planes = buffers.planes.reshape(len(batch), -1).copy()
    hidden, chances, values = network.forward(planes, buffers.masks)
    # Dividing by exponential noise and taking the greatest samples each row by its chances.
    noise = rng.standard_exponential(chances.shape, np.float32) + 1e-12
    actions = (chances / noise).argmax(axis=1)
    movers = batch.turns()
    batch.step(actions, buffers)
    signs = np.where(batch.turns() == movers, 1, -1) * (buffers.episodes == 0)
    rewards = buffers.rewards.copy()
    return Step(planes, hidden, chances, values, actions, rewards, signs.astype(np.float32))


def output_errors(step: Step, targets: Floats) -> Floats:
    """The gradient of the loss at the network's outputs."""
    advantages = (targets - step.values)[:, None]
    policy_errors = step.chances.copy()
    policy_errors[np.arange(len(targets)), step.actions] -= 1
    log_chances = np.log(np.maximum(step.chances, 1e-12))
    entropy = -(step.chances * log_chances).sum(axis=1, keepdims=True)
    entropy_errors = ENTROPY_BONUS * step.chances * (log_chances + entropy)
    return np.hstack([advantages * policy_errors + entropy_errors, -advantages])


def train(variant: str, updates: int, rng: np.random.Generator) -> Network:
    batch = checkers_core.Batch(variant, BATCH_GAMES, ply_limit=PLY_LIMIT)
    buffers = batch.buffers(np.float32)
    network = Network(buffers.planes[0].size, batch.space.actions, rng)
    for update in range(updates):
        steps = [play_step(network, batch, buffers, rng) for _ in range(STEPS_PER_UPDATE)]
        _, _, values = network.forward(buffers.planes.reshape(BATCH_GAMES, -1), buffers.masks)
        targets = values
        errors = []
        for step in reversed(steps):
            later = LAMBDA * targets + (1 - LAMBDA) * values
            targets = step.rewards + DISCOUNT * step.next_signs * later
            values = step.values
            errors.append(output_errors(step, targets))
        network.learn(
            np.vstack([step.planes for step in steps]),
            np.vstack([step.hidden for step in steps]),
            np.vstack(errors[::-1]),
            LEARNING_RATE * (1 - update / updates),
        )
        if (update + 1) % 500 == 0:
            print(f"{update + 1} of {updates} updates", file=sys.stderr)
    return network


def best_move(network: Network, game: checkers_core.Game) -> checkers_core.Move:
    """The move that the network likes best, one jump after another."""
    space = checkers_core.Space(game.rules)
    actions: list[int] = []
    while True:
        mask, planes = space.observe(game.position, actions)
        _, chances, _ = network.forward(planes.reshape(1, -1).astype(np.float32), mask[None])
        actions.append(int(chances.argmax()))
        if move := space.to_move(game.position, actions):
            return move


def score(network: Network, variant: str, level: Literal["random", "easy"], games: int) -> float:
    """The network's share of the points, with each colour in turn. A draw is half a point."""
    points = 0.0
    for number in range(games):
        color = "white" if number % 2 == 0 else "black"
        opponent = checkers_core.Opponent(level, seed=number)
        game = checkers_core.Game(variant)
        while (
            game.outcome() is None and game.claimable_draw() is None and game.plies < 2 * PLY_LIMIT
        ):
            reply = None if game.turn == color else opponent.choose(game)
            game.play(reply or best_move(network, game))
        outcome = game.outcome()
        winner = outcome.winner if outcome else None
        points += 0.5 if winner is None else winner == color
    return points / games


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a small policy by self-play.")
    parser.add_argument("--variant", default="english", help="a name, or house rules")
    parser.add_argument("--updates", type=int, default=5000, help="how long to train")
    parser.add_argument("--games", type=int, default=400, help="the games against each opponent")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if min(arguments.updates, arguments.seed) < 0 or arguments.games < 1:
        parser.error("--updates and --seed cannot be negative, and --games is at least 1")
    try:
        checkers_core.Rules(arguments.variant)
    except checkers_core.RulesError as error:
        parser.error(str(error))

    network = train(arguments.variant, arguments.updates, np.random.default_rng(arguments.seed))
    levels: list[Literal["random", "easy"]] = ["random", "easy"]
    for level in levels:
        share = score(network, arguments.variant, level, arguments.games)
        print(f"against {level}: {100 * share:.1f}% of {arguments.games} games")


if __name__ == "__main__":
    main()
