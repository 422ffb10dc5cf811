"""Controls' ids, and the handlers that they reach."""

import sys
from functools import partial
from types import SimpleNamespace

import discord
import pytest
from discord import app_commands

from bot.app import create_bot
from bot.chat.commands import Command, Group
from bot.chat.post import Option, menu_of, person_menu
from bot.chat.router import Router
from bot.chat.verbs import OutOfDate, Verb, reader_for
from engine.play.actions import Kind
from tests.support.club import refusal
from tests.support.simulated import at_once, raw_click

SAY = Verb[int, str, Kind, bool, int | None]("say")
STEP = Verb[int, *tuple[int, ...]]("step")


class Handlers:
    @SAY.handler
    async def say(self, request, number: int, text: str, kind: Kind, on: bool, page: int | None):
        pass

    @STEP.handler
    async def step(self, request, number: int, *points: int):
        pass


class Commands:
    @Command("Bar someone", Group("manage", "For managers"))
    async def bar(self, request, reason: str = ""):
        pass


def read(handler, control):
    return tuple(reader_for(handler)(control.split(":")[1:]))


@pytest.mark.parametrize("text", ["", "8/5 6/5", "4HPwATDgc/ABMA:cAkA", "5%3A%", "null", "Ζάρι"])
@pytest.mark.parametrize("page", [None, 0, -1])
def test_an_id_reads_back_as_it_was_built(text, page):
    arguments = 2**62, text, Kind.TAKE, page is None, page
    assert read(Handlers().say, SAY(*arguments)) == arguments


@pytest.mark.parametrize("points", [(), (8, 5), (25, 22, 0)])
def test_an_id_can_end_in_any_number_of_arguments(points):
    assert read(Handlers().step, STEP(7, *points)) == (7, *points)


@pytest.mark.parametrize(
    "control", ["say", "say:x:a:take:1", "say:1:a:juggle:1", "say:1:a:take:7", "say:1:a:take:1:2:3"]
)
def test_an_id_of_another_shape_is_out_of_date(control):
    with pytest.raises(OutOfDate):
        read(Handlers().say, control)


@pytest.mark.parametrize("ids", [[STEP(7, 8, 5)], [STEP(7, 8, 5), STEP(7, 6, 5), STEP(7, 6)]])
def test_a_menus_id_and_choice_make_the_whole_id(ids):
    menu = menu_of("Choose", [Option("", each) for each in ids])
    assert [f"{menu.id}:{option.value}" for option in menu.options] == ids
    assert menu.id.startswith("step:7")
    assert f"{person_menu('Who', partial(STEP, 7)).id}:12" == STEP(7, 12)


@pytest.mark.parametrize(
    ("owner", "error"), [(Handlers, ValueError), (Commands, app_commands.CommandAlreadyRegistered)]
)
def test_a_second_handler_fails_at_start_up(owner, error):
    tree = app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    router = Router(tree, SimpleNamespace(), SimpleNamespace())
    router.add(owner())
    with pytest.raises(error):
        router.add(owner())


async def test_every_button_of_an_older_release_gets_the_one_reply(club):
    number = await club.start()
    before = tuple(club.row())
    for old in (
        f"tap:{number}:1:8:5:0",
        "leaders:0",
        "error:1:0",
        f"race:{number}:1",
        "unheard-of",
    ):
        (result,) = await at_once(club.env, raw_click(club.env, club.on_turn(), club.board(), old))
        assert refusal(result) == str(OutOfDate()) and not result.followups, old
    assert tuple(club.row()) == before


def test_every_verb_that_a_post_can_show_has_a_handler(settings):
    handled = create_bot(settings).router._clicks
    modules = [module for name, module in sys.modules.items() if name.startswith("bot.")]
    verbs = {each for module in modules for each in vars(module).values() if type(each) is Verb}
    assert sorted(verb.name for verb in verbs) == sorted(handled)
