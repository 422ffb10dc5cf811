"""A match as JSON. It is part of the database format: add keys, never rename them."""

from functools import lru_cache
from typing import Any

from bot.core.json_columns import dump, load
from bot.matches.values import Event, How, LastPosition
from engine.board.position import Position, Step
from engine.play.actions import Action, Kind
from engine.play.clock import Clock, Lateness
from engine.play.game import Ending, Game, Offer, Phase, Win
from engine.play.match import Match, Outcome
from engine.play.rules import Rules
from engine.variants import STANDARD

# A command reads its match twice, and a tap changes neither the state, the news nor the clock.
_RECENT = 1024


@lru_cache(maxsize=_RECENT)
def load_clock(text: str) -> Clock:
    data = load(text)
    banks, stage = tuple(data.get("banks", (0, 0))), Lateness(data.get("stage", Lateness.FRESH))
    broken = data.get("interrupted")
    interrupted = broken and (broken[0], Lateness(broken[1]))
    return Clock(**data | {"banks": banks, "stage": stage, "interrupted": interrupted})


def _action_data(action: Action) -> list[Any]:
    return [action.player, action.kind, action.dice, action.steps, action.value]


def _steps(data: list[Any]) -> tuple[Step, ...]:
    return tuple(Step(*step) for step in data)


def _action(data: list[Any]) -> Action:
    player, kind, dice, steps, value = data
    return Action(player, Kind(kind), dice and tuple(dice), _steps(steps), value)


def _win(data: list[Any]) -> Win:
    winner, value, cube, ending = data
    return Win(winner, value, cube, Ending(ending))


def _event(
    action: Any, how: int, win: Any, last: Any = None, game: str = STANDARD, pins: Any = ()
) -> Event:
    last = last and LastPosition(*last)
    return Event(_action(action), How(how), win and _win(win), last, game, tuple(pins))


def load_steps(text: str) -> tuple[Step, ...]:
    return _steps(load(text))


def dump_action(action: Action) -> str:
    return dump(_action_data(action))


def load_action(text: str) -> Action:
    return _action(load(text))


def dump_news(news: tuple[Event, ...]) -> str:
    return dump([[_action_data(action), *rest] for action, *rest in news])


@lru_cache(maxsize=_RECENT)
def load_news(text: str) -> tuple[Event, ...]:
    return tuple(_event(*event) for event in load(text))


def dump_match(match: Match) -> str:
    game, position = match.game, match.game.position
    standard = position.variant == STANDARD
    return dump(
        {
            **({"sides": [position.mover, position.opponent]} if standard else {"id": position.id}),
            "on_roll": game.on_roll,
            "phase": game.phase,
            "dice": game.dice,
            "cube": game.cube,
            "cube_owner": game.cube_owner,
            "crawford": game.crawford,
            "moves": game.moves,
            "offer": game.offer,
            "refused": game.refused,
            "win": game.win,
            "score": match.score,
            "wins": match.wins,
            "outcome": match.outcome,
        }
    )


@lru_cache(maxsize=_RECENT)
def load_match(text: str, rules: Rules) -> Match:
    data = load(text)
    sides = data.get("sides")
    game = Game(
        position=Position(*map(tuple, sides)) if sides else Position.from_id(data["id"]),
        on_roll=data["on_roll"],
        phase=Phase(data["phase"]),
        dice=data["dice"] and tuple(data["dice"]),
        cube=data["cube"],
        cube_owner=data["cube_owner"],
        crawford=data["crawford"],
        moves=data["moves"],
        offer=data["offer"] and Offer(*data["offer"]),
        refused=tuple(data["refused"]),
        win=data["win"] and _win(data["win"]),
    )
    outcome = None
    if data["outcome"]:
        winner, ending, played = data["outcome"]
        outcome = Outcome(winner, Ending(ending), played)
    return Match(rules, game, tuple(data["score"]), tuple(map(_win, data["wins"])), outcome)
