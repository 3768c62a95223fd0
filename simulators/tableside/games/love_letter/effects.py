"""What one card does, in words."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tableside import Answer, Face, Field, Refusal, Working
from tableside.games.love_letter import rounds
from tableside.games.love_letter.rounds import Move, Round, Suitor
from tableside.games.love_letter.rules import AIMED, GUESSES, Card, Rule, Rules
from tableside.scenes import Item, Mark, Row, Scene
from tableside.words import listed

OUT = Face(symbol="cross", caption="Out")
Seat = Annotated[int, Field(seat_of="hands")]


@dataclass(frozen=True)
class Turn:
    play: Annotated[Card, Field("Player 1 plays", more=True)]
    hands: Annotated[
        tuple[Card | None, ...],
        Field(
            "Hands",
            "For Player 1, the card kept. Pick none for a player who is out.",
            min=2,
            max=4,
            item="Player",
            more=True,
        ),
    ]
    discard: Annotated[
        Card | None, Field("Discarded first, with no effect", variant="draw-two", more=True)
    ] = None
    protected: Annotated[tuple[Seat, ...], Field("Protected by a Handmaid", more=True)] = ()
    target: Annotated[
        int | None, Field("Player chosen", seat_of="hands", when=("play", *AIMED), more=True)
    ] = None
    guess: Annotated[Card | None, Field("Card named", when=("play", Card.GUARD), more=True)] = None
    next_card: Annotated[Card | None, Field("Card they draw", when=("play", Card.PRINCE), more=True)] = None
    deck_empty: Annotated[bool, Field("Player 1 drew the last card", more=True)] = False


@dataclass(frozen=True)
class Outcome:
    hands: tuple[Card | None, ...]  # None for a player who is out
    knocked_out: tuple[int, ...]  # by this play
    target: int | None
    protected: tuple[int, ...]
    over: bool  # as far as the input shows


def play(table: Turn, rules: Rules) -> Answer[Outcome]:
    """What does this card do?

    Checks that Player 1's play is legal, and carries it out.
    """
    work = Working()
    before, move = _read(work, table, rules)
    after = rounds.make(before, move)
    if move.discard:
        harmless = "" if move.discard == Card.PRINCESS else ", without its effect"
        work.step(f"Player 1 first discards the {move.discard.title()}{harmless}.", Rule.DRAW_TWO)
    headline, why, rule = _describe(before, move, after)
    work.step(why, rule)
    if move.card == Card.PRINCE and table.deck_empty and before.aside != after.aside:
        work.step("The deck is empty, so that is the card set aside face down at setup.", Rule.PRINCE)
    out = rounds.knocked_out(before, after)
    for seat in out:
        work.step(f"Player {seat} leaves their cards face up, and sits out the round.", Rule.KNOCKED_OUT)
    if len(after.still_in) == 1:
        work.step(f"Only Player {after.still_in[0]} is left, and wins the round.", Rule.WINNING_A_ROUND)
    elif table.deck_empty:
        work.step("The deck is empty, so the round ends: compare hands.", Rule.WINNING_A_ROUND)
    outcome = Outcome(
        tuple(suitor.hand[0] if suitor.hand else None for suitor in after.suitors),
        out,
        move.target,
        tuple(seat for seat in after.still_in if after.suitors[seat - 1].protected),
        table.deck_empty or len(after.still_in) == 1,
    )
    return work.answer(outcome, headline)


def _read(work: Working, table: Turn, rules: Rules) -> tuple[Round, Move]:
    """The position and the move that the form describes. Refuses an illegal move."""
    kept, *others = table.hands
    if kept is None:
        work.problem("hands[1]", "Pick the card that Player 1 keeps.")
    if not any(others):
        work.problem("hands", "Pick a card for at least one other player.", Rule.WINNING_A_ROUND)
    work.check()
    discard = table.discard if rules.draws(len(table.hands)) == 2 else None
    if rules.draw_two and table.discard and not discard:
        work.warn("Draw two is for two players, so the extra discard is ignored.")
    hand = tuple(card for card in (kept, table.play, discard) if card)
    drawn = (table.next_card,) if table.play == Card.PRINCE and table.next_card else ()
    work.count((*hand, *(card for card in others if card), *drawn))
    rivals = (
        Suitor((card,) if card else (), protected=seat in table.protected)
        for seat, card in enumerate(others, 2)
    )
    deck, aside = ((), drawn) if table.deck_empty else (drawn, ())
    state = Round((Suitor(hand), *rivals), deck, aside)
    if kept == Card.COUNTESS and rounds.countess_must_go(hand):
        work.problem(
            "play", "You cannot keep the Countess when you hold the King or a Prince.", Rule.COUNTESS
        )
    if discard == Card.PRINCESS:
        work.check()
        return state, Move(table.play, discard=discard)
    target = _target(work, table, state)
    if table.play == Card.GUARD and (table.guess == Card.GUARD or (target and not table.guess)):
        work.problem("guess", "Name any card but the Guard.", Rule.GUARD)
    if table.play == Card.PRINCE and target and table.hands[target - 1] != Card.PRINCESS and not drawn:
        work.problem("next_card", f"Pick the card that Player {target} draws.", Rule.PRINCE)
    work.check()
    return state, Move(table.play, target, table.guess, discard)


def _target(work: Working, table: Turn, state: Round) -> int | None:
    allowed, seat = rounds.targets(state, table.play), table.target
    if not allowed:
        return None
    if seat in allowed or (seat is None and len(allowed) == 1):
        return seat or allowed[0]
    if seat is None:
        why = f"The {table.play.title()} needs a player."
    elif seat == 1:
        why = "Only a Prince may choose its own player."
    else:
        why = f"Player {seat} is {'protected' if state.hand(seat) else 'out'}."
    choices = listed((f"Player {n}" for n in allowed), "or")
    work.problem("target", f"{why} Choose {choices}.", Rule.CHOOSING_A_PLAYER)
    return None


def _describe(before: Round, move: Move, after: Round) -> tuple[str, str, Rule]:
    """A headline, the reason for it and the rule."""
    rule = Rule(move.card.value)
    if Card.PRINCESS in (move.card, move.discard):
        return "Player 1 is out", "Whoever discards the Princess is out, whatever the reason.", Rule.PRINCESS
    if move.card == Card.HANDMAID:
        return "Player 1 is protected", "Nobody can choose Player 1 until their next turn starts.", rule
    if move.card == Card.COUNTESS:
        return "Nothing happens", "The Countess has no effect, and nobody learns why she was played.", rule
    if move.target is None:
        why = f"Everyone else is protected or out, so the {move.card.title()} does nothing."
        return "Nothing happens", why, Rule.CHOOSING_A_PLAYER
    who, own, theirs = f"Player {move.target}", rounds.kept(before, move), before.hand(move.target)[0]
    out = rounds.knocked_out(before, after)
    headline = f"Player {out[0]} is out" if out else "Nothing happens"
    match move.card:
        case Card.GUARD:
            verb = "holds" if out else "does not hold"
            return headline, f"{who} {verb} the card named, the {str(move.guess).title()}.", rule
        case Card.PRIEST:
            return f"Player 1 sees the {theirs.title()}", f"{who} shows their hand to Player 1 alone.", rule
        case Card.BARON:
            pair = f"Player 1's {own.title()} ({own.rank}) meets {who}'s {theirs.title()} ({theirs.rank})"
            return headline, f"{pair}: {'the lower card is out' if out else 'a tie does nothing'}.", rule
        case Card.KING:
            why = f"Player 1 gives the {own.title()} and gets the {theirs.title()}. Neither is a discard."
            return f"Player 1 and {who} swap hands", why, rule
    forced = "With nobody else to choose, " if rounds.targets(before, move.card) == (1,) else ""
    why = f"{forced}{who} must discard the {theirs.title()}"
    if out:
        return headline, f"{why}, and is out without drawing.", rule
    drawn = after.hand(move.target)[0].title()
    return f"{who} draws a new card", f"{why}, without its effect, and draws the {drawn}.", rule


def view(table: Turn, outcome: Outcome, rules: Rules) -> Scene:
    def tap(seat: int) -> dict[str, object] | None:
        try:
            _, move = _read(Working(), replace(table, target=seat), rules)
        except Refusal:
            return None
        return {"target": seat} if move.target == seat else None

    def held(seat: int, card: Card | None, mark: Mark, edit: dict[str, object] | None = None) -> Item:
        return Item(card.face if card else OUT, f"Player {seat}, {card or 'out'}", mark, f"P{seat}", edit)

    hands = []
    for seat, card in enumerate(table.hands, 1):
        if card and seat > 1 and seat in table.protected:
            hands.append(replace(held(seat, card, "dim"), note=f"P{seat} safe"))
        else:
            hands.append(held(seat, card, "picked" if seat == outcome.target else "", tap(seat)))
    played = Item(table.play.face, table.play, "good", "P1 plays")
    choice = sum(item.edit is not None for item in hands) > 1
    scene = [Row("Tap a hand to choose it" if choice else "The play, and the hands", (played, *hands))]
    if table.play == Card.GUARD and outcome.target:
        names = (Item(c.face, c, "picked" if c == table.guess else "", edit={"guess": c}) for c in GUESSES)
        scene.append(Row("Tap a card to name it", tuple(names)))
    if outcome.hands != table.hands:
        changes = enumerate(zip(table.hands, outcome.hands, strict=True), 1)
        after = (held(seat, new, "bad" if old and not new else "") for seat, (old, new) in changes)
        scene.append(Row("Afterwards", tuple(after)))
    return tuple(scene)


def deal(rng: Random, rules: Rules) -> Turn:
    return _as_turn(*rng.choice([turn for turn in rounds.random_turns(rng, rules) if turn[0].seat == 1]))


def drill(rng: Random, rules: Rules) -> Turn:
    """A card that can knock someone out. A random guess is seldom right, so some are made so."""
    while True:
        for state, move in rounds.random_turns(rng, rules):
            if state.seat == 1 and move.card in (Card.GUARD, Card.BARON, Card.PRINCE):
                if move.guess and move.target and rng.random() < 0.4:
                    (held,) = state.hand(move.target)
                    return _as_turn(state, replace(move, guess=held if held in GUESSES else move.guess))
                return _as_turn(state, move)


def _as_turn(state: Round, move: Move) -> Turn:
    """The form for a move by Player 1."""
    hands = (
        rounds.kept(state, move),
        *(suitor.hand[0] if suitor.hand else None for suitor in state.suitors[1:]),
    )
    draws = move.card == Card.PRINCE and move.target and hands[move.target - 1] != Card.PRINCESS
    return Turn(
        play=move.card,
        hands=hands,
        discard=move.discard,
        protected=tuple(seat for seat in state.still_in if state.suitors[seat - 1].protected),
        target=move.target,
        guess=move.guess,
        next_card=(state.deck + state.aside)[0] if draws else None,
        deck_empty=not state.deck,
    )
