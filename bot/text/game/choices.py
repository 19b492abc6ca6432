"""What a player is asked, and the names of their choices."""

from bot.riichi.game.actions import Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.tiles import FIVES, Tile
from bot.text.game.rows import Names, row
from bot.text.words import Words


def question(say: Words, view: SeatView, names: Names) -> str:
    if view.decision is None:
        return ""
    if offer := view.decision.offer:
        message = "game-ask-claim" if offer.move is Move.DISCARD else "game-ask-rob"
        return say(message, name=names[offer.seat], tile=offer.tile)
    return say("game-ask-turn", tile=view.drawn) if view.drawn else say("game-ask-after-call")


def action_label(say: Words, action: Action) -> str:
    """Short enough for a button, unlike any other in its decision, and fit to be typed back."""
    label = say(f"game-label-{action.move}", tiles=row(say, _telling_tiles(action)))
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


def _telling_tiles(action: Action) -> tuple[Tile, ...]:
    """Those that tell an action from others of its kind."""
    if not action.consumed:
        return (action.tile,) if action.tile else ()
    kind = action.consumed[0].kind
    if action.move is Move.CHI or (action.move is Move.PON and kind in FIVES):
        return action.consumed
    return (Tile(kind),)
