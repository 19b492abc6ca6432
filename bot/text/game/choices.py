"""What a player is asked, and the names of their choices."""

from bot.riichi.game.actions import CALLS, CLAIMS, Action, Move
from bot.riichi.game.events import Discarded, DrawReason, Drew, HandDrawn, Melded, Won
from bot.riichi.game.perspective import dora_kinds
from bot.riichi.game.view import SeatView, TableView
from bot.riichi.game.winning import win_on_offer
from bot.riichi.hand import MeldType
from bot.riichi.tiles import FIVES, HONORS, Tile
from bot.text.game.rows import DORA_MARK, Names, dotted, face, row
from bot.text.score import value_line
from bot.text.words import Words


def question(say: Words, view: SeatView, names: Names) -> str:
    if view.decision is None:
        return ""
    if win := win_question(say, view, names):
        return win
    if offer := view.decision.offer:
        messages = {Move.DISCARD: "game-ask-claim", Move.KITA: "game-ask-kita"}
        return say(
            messages.get(offer.move, "game-ask-rob"), name=names[offer.seat], tile=offer.tile
        )
    return say("game-ask-turn", tile=view.drawn) if view.drawn else say("game-ask-after-call")


def win_question(say: Words, view: SeatView, names: Names) -> str:
    """Empty unless the player can win."""
    if not (view.decision and (score := win_on_offer(view))):
        return ""
    value = dotted(value_line(say, score), say("score-points", points=score.points))
    if view.me.riichi and not score.yakuman:
        value = say("screen-before-ura", value=value)
    if offer := view.decision.offer:
        return say("screen-ask-ron", name=names[offer.seat], tile=offer.tile, value=value)
    return say("screen-ask-tsumo", tile=view.drawn, value=value)


def summons(say: Words, view: SeatView) -> str:
    """Why a player is waited for, in few enough words for a notification."""
    if score := win_on_offer(view):
        return say("screen-win", points=score.points)
    if view.decision and (offer := view.decision.offer):
        may_call = any(action.move in CALLS for action in view.decision.actions)
        return say("screen-claim" if may_call else "screen-offer", tile=offer.tile)
    return say("screen-turn")


def short_label(say: Words, tile: Tile, table: TableView, *, has_picture: bool) -> str:
    """For a narrow button. The tile's picture, if it has one, tells its suit and its colour."""
    dora = dora_kinds(table)
    if tile.kind in HONORS:
        name = say("screen-honor", number=tile.kind - min(HONORS) + 1)
        name = say("game-red-tile", tile=name) if tile.red and not has_picture else name
    elif has_picture:
        name = str(Tile(tile.kind))[0]
    else:
        return face(say, tile, dora)
    return name + DORA_MARK * (tile.kind in dora)


def action_label(say: Words, action: Action, table: TableView | None = None) -> str:
    """Short enough for a button, unlike any other in its decision, and fit to be typed back.

    Given the table, it stars dora.
    """
    tiles = row(say, _telling_tiles(action), dora_kinds(table) if table else ())
    label = say(f"game-label-{action.move}", tiles=tiles)
    return say("game-label-drawn", label=label) if action.tsumogiri else label


def action_in_full(say: Words, action: Action) -> str:
    """A label that makes sense away from the row of buttons."""
    if action.move is Move.DISCARD:
        return say("game-label-discard-in-full", tile=action.tile)
    return action_label(say, action._replace(tsumogiri=False))


def action_done(say: Words, action: Action) -> str:
    """A call is only "declared", since another player's claim may yet beat it."""
    if action.move in (Move.DISCARD, Move.RIICHI, Move.PASS):
        return say(f"game-done-{action.move}", tile=action.tile)
    return say("game-done-other", label=action_label(say, action))


def timed_out(say: Words, action: Action) -> str:
    """The move that was made for someone whose time ran out."""
    if action.move in (Move.DISCARD, Move.PASS):
        return say(f"game-timed-out-{action.move}", tile=action.tile)
    return say("game-timed-out-other", label=action_in_full(say, action))


def lost_claim(say: Words, view: SeatView, names: Names, action: Action, start: int) -> str:
    """What beat a claim made before `view.events[start:]`. Empty if it stood, or may yet."""
    if action.move not in CLAIMS - {Move.PASS}:
        return ""
    label = action_label(say, action)
    winners = []
    for event in view.events[start:]:
        match event:
            case Won(seat):
                winners.append(seat)
            case Melded(seat, meld) if seat != view.seat:
                call = "pon" if meld.type is MeldType.PON else "kan"
                return say(f"game-lost-to-{call}", label=label, name=names[seat])
            case HandDrawn(DrawReason.TRIPLE_RON, seats=seats):
                winners += seats
            case Melded() | Discarded() | Drew():
                break
    if not winners or view.seat in winners:
        return ""
    message = "game-lost-head-bump" if action.move is Move.RON else "game-lost-to-ron"
    return say(message, label=label, name=[names[seat] for seat in winners])


def _telling_tiles(action: Action) -> tuple[Tile, ...]:
    """Those that tell an action from others of its kind."""
    if not action.consumed:
        return (action.tile,) if action.tile else ()
    kind = action.consumed[0].kind
    has_red = kind in FIVES or any(tile.red for tile in action.consumed)
    if action.move is Move.CHI or (action.move is Move.PON and has_red):
        return action.consumed
    return (Tile(kind),)
