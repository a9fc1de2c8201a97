"""What the PettingZoo environments of both games share."""

import operator
from abc import ABC, abstractmethod
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

Observation = dict[str, NDArray[Any]]
RENDER_MODES = ["ansi", "human", "svg"]


class TurnEnv(AECEnv, ABC):  # type: ignore[misc]
    """An environment in which one player acts at a time, and nothing is left to chance."""

    def __init__(
        self, players: int, actions: int, planes: spaces.Box, render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode is one of {RENDER_MODES}, not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{index}" for index in range(players)]
        mask = spaces.Box(0, 1, (actions,), np.int8)
        self.observation_spaces = {
            agent: spaces.Dict({"observation": planes, "action_mask": mask})
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}

    @abstractmethod
    def _restart(self) -> None:
        """Returns the game to its start."""

    @abstractmethod
    def _act(self, action: int) -> list[float]:
        """Takes an action and gives each player's reward, or raises and changes nothing."""

    @abstractmethod
    def _observe(self) -> tuple[NDArray[np.bool_], NDArray[Any]]:
        """The mask and the planes, as the player to act sees them."""

    @abstractmethod
    def _player_to_act(self) -> int:
        """The index of the player whose turn it is."""

    @abstractmethod
    def _is_over(self) -> bool:
        """Whether the rules have ended the game."""

    def _is_cut_off(self) -> bool:
        return False

    @abstractmethod
    def _picture(self, as_svg: bool) -> str:
        """The board in SVG, or in plain text."""

    def observation_space(self, agent: str) -> spaces.Dict:
        """The planes under "observation", and the legal actions under "action_mask"."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        """The action numbers of the game's Space."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. Nothing in it is random, so the seed changes nothing."""
        self._restart()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.possible_agents[self._player_to_act()]

    def observe(self, agent: str) -> Observation:
        """The planes as the player to act sees them. Only that player's mask has any action."""
        mask, planes = self._observe()
        is_over = self._is_over() or self._is_cut_off()
        may_act = not is_over and self.possible_agents.index(agent) == self._player_to_act()
        return {"observation": planes, "action_mask": (mask & may_act).astype(np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        """Takes the selected agent's action. An illegal one raises, and changes nothing."""
        if not hasattr(self, "agent_selection"):
            raise RuntimeError("call reset() before step()")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} needs an action, since the game goes on")
        index = operator.index(action)
        if index < 0:
            raise ValueError(f"there is no action {index}")
        rewards = self._act(index)

        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict(zip(self.possible_agents, rewards, strict=True))
        self._accumulate_rewards()
        is_over = self._is_over()
        self.terminations = dict.fromkeys(self.agents, is_over)
        self.truncations = dict.fromkeys(self.agents, not is_over and self._is_cut_off())
        self.agent_selection = self.possible_agents[self._player_to_act()]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The board as text for "ansi", or as a picture for "svg". For "human" it is printed."""
        if self.render_mode is None:
            return None
        picture = self._picture(as_svg=self.render_mode == "svg")
        if self.render_mode != "human":
            return picture
        print(picture)
        return None

    def close(self) -> None:
        """Does nothing, as an environment holds no window and no file."""
