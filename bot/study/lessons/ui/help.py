"""The pages of /help: a short reference."""

from bot.chat.post import ROW, Button, Picture, Post, Row
from bot.matches.ui.verbs import HELP, HelpPage
from bot.members.ui.diagram import Names, diagram
from bot.members.values import Preferences
from bot.study.lessons.ui.posts import games_menu, learn_button
from engine import Snapshot, parse_play
from engine.board.position import START, Position, Step
from engine.language import tr, translatable

_LETTERS = {24: "A", 13: "B", 8: "C", 6: "D"}
_PAGES: dict[HelpPage, str] = {
    "Basics": translatable("""**Backgammon in a minute**
It is a race: the first to take all 15 checkers off wins.
- Each die moves one checker, from 24 towards 1. Doubles move four times.
- You can't land on two or more opposing checkers.
- Land on a lone one and you **hit** it: it starts again.
- With all 15 **home** (points 6 to 1), take them off.

**Learn by playing** lets you try each rule."""),
    "Moves": translatable("""**Making a move**
Each button names a checker by its letter, and then a die. `C 4 · 8/4` moves checker C four \
points, and `C 4+2 · 8/2` moves it with both dice at once. An arrow shows what you have moved so \
far. Then press **Confirm**; until you do, you can **Undo**.
- The menu under the board plays a whole move in one pick.
- **My board** gives you a private board that never flips.
- **Auto-roll** rolls for you, until you switch it off to double.
- `/settings confirm:false` plays a move at its last tap.
- `/settings labels:false` hides the letters.

**Notation is from/to**, and you can type it with `/move`. The last move is told in the numbers of \
the board that is shown.
- `8/5 6/5` moves two checkers. `8-5, 6-5` and `8 5 6 5` work too.
- `24/13` moves one checker with both dice.
- `8/5(2)` makes the same move twice, with doubles.
- `bar/22` brings a checker in from the bar.
- `6/off` bears one off.
- `13/7*` hits. You never need to type the star.

You must play both dice if you can, and the larger if you can only play one. When you have no \
choice, the move is made for you."""),
    "Marks": translatable("""**What the marks mean**
Each colour means the same in every picture and every theme.
🔵 **Blue band:** this checker can move. Its **letter** is on its buttons. With letters off, it \
has a dot.
🟣 **Violet arrow:** the last move, or yours so far. It runs from a **ring**, where the checker \
was, to where it is now. **×2** means that two checkers went that way.
🟣 **Dashed violet arrow:** in a replay or an analysis, the move that was played from here.
🟢 **Green arrow:** in a hint or an analysis, the best move.
🔴 **Red burst:** a hit. The **red arrow** follows the hit checker to the bar.
🟡 **Gold:** look here first. The gold name is the player who must act.
- **Chevrons** on the frame show which way the player at the bottom moves.
- A **number on a checker** counts a stack that is too tall to draw.
- **Dice** have their roller's colour. Doubles show four, and a die is **struck out** once played.
- The **square with a number** is the cube. It sits at its owner's end, or halfway if it has none.
- The **trays** at the side hold and count the checkers that are borne off.

In the picture White is halfway through 3-3, and has hit with two checkers."""),
    "Cube": translatable("""**The cube and the score**
A game is worth 1 point. It counts twice (a **gammon**) if the loser has borne nothing off, and \
three times (a **backgammon**) if they also have a checker on the bar or in the winner's home.

Before you roll you may **double** the game's value. Your opponent can **drop** and lose what it \
was worth, or **take** and play on. Whoever took owns the cube: only they can double next.

A **match** goes to a set number of points. The game after someone first gets within one point of \
winning, the **Crawford game**, has no cube. **Pips** count how far you still have to go.

Points are only points: nothing here has a cash value."""),
    "Commands": translatable("""**Commands**
`/backgammon` shows what waits on you, and leads to all the rest.
`/challenge` starts a game against a friend, or anyone. So does right-clicking a member, under Apps.
Its `variant` option plays tavla, tavli, nardy and the other games in the menu below.
`/chouette` opens a table for three to six, or for two against two.
`/move` `/roll` `/double` `/take` `/drop` `/beaver` `/resign` play it.
`/board` posts your board again, and `/position` gives its ID.
`/games` lists your matches, or everyone's. In a DM with me, it lists those of every server.
`/claim` wins a match whose other player is out of time, or has left.
`/pause` and `/resume` stop and start the clocks, and `/vacation` stops your slow ones.
`/practice` plays the computer, and `/hint` helps you there.
`/analysis` reviews a finished match. `/history` replays one, and `/export` saves it.
`/study` drills your own errors, reports on them, and has puzzles and openings.
`Report a result`, under `/history` and `/games`, records a match played elsewhere.
`/dice` shows why the dice are fair.
`/leaderboard`, `/profile` and `/season` show how everyone is doing.
`/tournament` runs a knockout, a round-robin, a Swiss and more.
`/league` has divisions and seasons, and on a `/ladder` you challenge upwards.
`/settings` has your theme, pings and more. `/privacy` exports or deletes your data.
`/server` and `/manage` are for managers."""),
    "Chouette": translatable("""**Chouette**
`/chouette` opens a table for 3 to 6, unrated and for points only. One player, the **box**, plays \
all the others. Their **captain** rolls and moves for them.
- Each has their own cube against the box, and doubles, takes or drops alone. A gammon counts only \
on a cube that has been turned.
- Once your cube has been taken, you can suggest plays to the captain from **My board**.
- If the box beats the captain, the captain goes to the foot of the order. If not, the box does.
- The next game starts after 30 seconds. **Join** and **Leave** take effect between games, and \
**Table** shows the score sheet.
- Run out of time and your cube stays in, follows the others, and is scored. You lose your seat.

**Doubles**
`/chouette doubles:True` is two against two. A team shares a score, a cube and a clock. Partners \
suggest plays to each other in private, and either one can play for the team."""),
}

_SIMPLE_MOVES = translatable("""**Making a move**
You play one die at a time. Each checker that it can move has a **letter**: press that letter.
Then press **Confirm**. Until you do, you can **Undo**.
You must play both dice if you can. When you have no choice, the move is made for you.""")


def _names() -> Names:
    return tr("White"), tr("Black")


def _start_of_turn(look: Preferences) -> Picture:
    play = parse_play("13/8 13/10", START, (5, 3))
    snapshot = Snapshot(play.result.flipped(), dice=(4, 2))
    return diagram(snapshot, _names(), look, last_move=play.steps, letters=_LETTERS)


def _half_made(look: Preferences) -> Picture:
    step = Step(8, 4)
    snapshot = Snapshot(START.moved(step), dice=(4, 2))
    caption = tr("So far: {move}", move=step)
    marks = {"last_move": [step], "last_mover": 0, "spent": [4], "caption": caption}
    return diagram(snapshot, _names(), look, 0, letters=_LETTERS | {4: "E"}, **marks)


def _every_mark(look: Preferences) -> Picture:
    white, black = {24: 2, 13: 4, 8: 2, 6: 7}, {24: 2, 15: 1, 13: 4, 8: 3, 6: 5}
    sides = (tuple(side.get(point, 0) for point in range(1, 26)) for side in (white, black))
    steps = Step(13, 10, hit=True), Step(13, 10)
    return diagram(
        Snapshot(Position(*sides).moved(*steps), dice=(3, 3)),
        _names(),
        look,
        last_move=steps,
        last_mover=0,
        spent=[3, 3],
        letters={24: "A", 13: "B", 10: "C", 6: "D"},
        movable=[8],
        best=[Step(24, 21)] * 2,
        played=[Step(6, 3)] * 2,
    )


_PICTURES = {"Basics": _start_of_turn, "Moves": _half_made, "Marks": _every_mark}


def _contents(title: HelpPage) -> list[Row]:
    """Every page but the one with this title can be turned to."""
    labels = {
        "Basics": tr("Basics"),
        "Moves": tr("Moves"),
        "Marks": tr("Marks"),
        "Cube": tr("Cube"),
        "Commands": tr("Commands"),
        "Chouette": tr("Chouette"),
    }
    tabs = [Button(labels[tab], HELP(tab), enabled=tab != title) for tab in _PAGES]
    return [[learn_button(), *tabs[ROW:]], tabs[:ROW], games_menu()]


def help_page(look: Preferences, title: HelpPage = "Basics") -> Post:
    if look.simple and title == "Moves":
        return Post(tr(_SIMPLE_MOVES), _contents(title), _start_of_turn(look))
    picture = _PICTURES[title](look) if title in _PICTURES else None
    return Post(tr(_PAGES[title]), _contents(title), picture)
