"""The lesson for someone who has never played."""

from bot.chat.post import Button, Picture, Post, control_id
from bot.members.ui.diagram import diagram
from bot.members.values import Preferences
from engine import Snapshot, parse_play
from engine.position import START

_PAGES = {
    "Basics": """**Backgammon in a minute**
It is a race. You have 15 checkers, and the first player to take them all off the board wins.
- The triangles are **points**, numbered from your side. You move down, from 24 towards 1.
- Roll two dice. Each die moves one checker that many points. Doubles move four times.
- You can't land on two or more of your opponent's checkers.
- Land on a lone one and you **hit** it to the **bar** in the middle. It starts again, and must \
come back in before anything else moves.
- When all 15 are in your **home** (points 6 to 1), **bear off**: a 4 takes one off the 4-point.

**A move is written from/to.** In the picture White rolled 3-1 and played `8/5 6/5`: one checker \
from 8 to 5, and one from 6 to 5. A ring shows where a checker left, and a diamond where it \
landed.

Ready? Use `/challenge`, or `/practice` against the computer.""",
    "Moves": """**Making a move**
Tap the buttons under the board, one checker at a time, and then **Confirm**. Until then you can \
**Undo**. Or use `/move`, and pick a whole play from its list or type one. The numbers \
on the picture are always those of the player whose turn it is.
- `8/5 6/5` moves two checkers. `8-5, 6-5` and `8 5 6 5` work too.
- `24/13` moves one checker with both dice.
- `8/5(2)` makes the same move twice, with doubles.
- `bar/22` brings a checker in from the bar.
- `6/off` bears one off.
- `13/7*` hits. You never need to type the star.

You must play both dice if you can, and the larger if you can only play one. When you have no \
choice, the move is made for you.""",
    "Cube": """**The cube and the score**
A game is worth 1 point. It counts twice (a **gammon**) if the loser has borne nothing off, and \
three times (a **backgammon**) if they also have a checker on the bar or in the winner's home.

Before you roll you may **double** the game's value. Your opponent can **drop** and lose what it \
was worth, or **take** and play on. Whoever took owns the cube: only they can double next.

A **match** goes to a set number of points. The game after someone first gets within one point of \
winning, the **Crawford game**, has no cube. **Pips** count how far you still have to go.

Points are only points: nothing here has a cash value.""",
    "Commands": """**Commands**
`/challenge` starts a game against a friend, or anyone.
`/move` `/roll` `/double` `/take` `/drop` `/beaver` `/resign` play it.
`/board` posts your board again, and `/position` gives its ID.
`/games` lists your matches.
`/claim` wins a match whose other player is out of time, or has left.
`/pause` and `/resume` stop and start the clocks, and `/vacation` stops your slow ones.
`/practice` plays the computer, and `/hint` helps you there.
`/analysis` reviews a finished match. `/history` replays one, and `/export` saves it.
`/dice` shows why the dice are fair.
`/leaderboard`, `/profile` and `/season` show how everyone is doing.
`/tournament` runs a knockout or a round-robin.
`/settings` has your theme, pings and more. `/privacy` exports or deletes your data.
`/server` and `/manage` are for managers.""",
}


def _example(look: Preferences) -> Picture:
    play = parse_play("8/5 6/5", START, (3, 1))
    snapshot = Snapshot(play.result.flipped(), on_roll=1)
    caption = f"White played 3-1: {play}"
    return diagram(
        snapshot, ("White", "Black"), look, viewer=0, last_move=play.steps, caption=caption
    )


def help_page(look: Preferences, title: str = "Basics") -> Post:
    tabs = [Button(tab, control_id("help", tab), enabled=tab != title) for tab in _PAGES]
    return Post(_PAGES[title], [tabs], _example(look) if title in ("Basics", "Moves") else None)
