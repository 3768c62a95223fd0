"""A move in words: as it is stored, and as it is told, with no more than each player would see."""

from tableside.games.love_letter import rounds
from tableside.games.love_letter.rounds import Move, Round
from tableside.games.love_letter.rules import AIMED, Card, Rule
from tableside.matches import Log
from tableside.seating import does, name, reader, whom
from tableside.words import sentence

NEXT_ROUND = "next round"

Words = tuple[str, ...]


def words_of(move: Move) -> Words:
    """A move in the order in which it is chosen. Nothing follows a discarded Princess."""
    discard = (f"discard {move.discard}",) if move.discard else ()
    if move.discard == Card.PRINCESS:
        return discard
    play = (str(part) for part in (move.card, move.target, move.guess) if part)
    return (*discard, *play)


def spelled(words: Words) -> str:
    """Stored games replay from this spelling, so it cannot change."""
    return ", ".join(words)


def moves_by_spelling(now: Round) -> dict[str, Move]:
    return {spelled(words_of(move)): move for move in rounds.moves(now)}


def instruction(seat: int, move: Move) -> str:
    """A move as it is put to its player, in a hint or a review."""
    parts = [f"discard the {move.discard.title()}"] if move.discard else []
    if move.discard != Card.PRINCESS:
        play = f"play the {move.card.title()}"
        if move.target:
            play += " on yourself" if move.target == seat else f" on {name(move.target)}"
        if move.guess:
            play += f", naming the {move.guess.title()}"
        parts.append(play)
    return sentence(", then ".join(parts))


def tell_move(log: Log, before: Round, move: Move, after: Round) -> None:
    if move.discard:
        log.tell(f"{does(before.seat, 'discard')} the {move.discard.title()}.", Rule.DRAW_TWO)
    if move.discard != Card.PRINCESS:
        _tell_play(log, before, move, after)
    for seat in rounds.knocked_out(before, after):
        is_out = f"{does(seat, 'are', 'is')} out"
        if Card.PRINCESS in (move.card, move.discard) or move.card == Card.PRINCE:
            log.tell(f"{is_out}, for discarding the Princess.", Rule.PRINCESS)
        else:
            held = after.suitor(seat).discards[-1]
            log.tell(f"{is_out}, holding the {held.title()}.", Rule.KNOCKED_OUT)


def _tell_play(log: Log, before: Round, move: Move, after: Round) -> None:
    rule = Rule(move.card.value)
    plays = f"{does(before.seat, 'play')} the {move.card.title()}"
    if move.target is not None:
        effect = _effect(before, move, move.target, after)
        log.tell(f"{plays} on {_aimed_at(before.seat, move.target)}{effect}.", rule)
        _tell_secrets(log, before, move.card, move.target, after)
    elif move.card in AIMED:
        log.tell(f"{plays}, with nobody to choose. It does nothing.", Rule.CHOOSING_A_PLAYER)
    elif move.card == Card.HANDMAID:
        log.tell(f"{plays}, for protection.", rule)
    else:
        log.tell(f"{plays}.", rule)


def _aimed_at(seat: int, target: int) -> str:
    if target == seat:
        return "yourself" if seat == reader() else "themselves"
    return whom(target)


def _effect(before: Round, move: Move, target: int, after: Round) -> str:
    """What everyone sees. It follows "Ada plays the Guard on Bo"."""
    out = rounds.knocked_out(before, after)
    match move.card:
        case Card.GUARD:
            verdict = "right" if out else "wrong"
            return f", naming the {str(move.guess).title()}: {verdict}"
        case Card.PRIEST:
            return ", to see that hand"
        case Card.BARON:
            return ", to compare hands" if out else ": a tie, so nothing happens"
        case Card.KING:
            return ", to swap hands"
        case _:  # the Prince
            discarded = after.suitor(target).discards[-1]
            return f". {does(target, 'discard')} the {discarded.title()}"


def _tell_secrets(log: Log, before: Round, card: Card, target: int, after: Round) -> None:
    seat = before.seat

    def tell(knower: int, verb: str, *, holder: int) -> None:
        held = after.suitor(holder).card
        if held:  # a loser's card is shown to everyone anyway
            log.tell(f"You {verb} the {held.title()}.", Rule(card.value), only_to=[knower])

    match card:
        case Card.PRIEST:
            tell(seat, "see", holder=target)
        case Card.BARON:
            tell(seat, "see", holder=target)
            tell(target, "see", holder=seat)
        case Card.KING:
            tell(seat, "get", holder=seat)
            tell(target, "get", holder=target)
        case Card.PRINCE:
            verb = "draw" if before.deck else "take the card set aside:"
            tell(target, verb, holder=target)
