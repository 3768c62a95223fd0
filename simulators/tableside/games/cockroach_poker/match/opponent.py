"""Chooses a move. Whatever a rival could read and use is left partly to chance."""

from math import exp
from random import Random

from tableside.games.cockroach_poker.match import odds
from tableside.games.cockroach_poker.match.choices import FALSE, PASS, TRUE, giving, paying, payments
from tableside.games.cockroach_poker.match.narration import animals, in_words
from tableside.games.cockroach_poker.match.state import Offer, View
from tableside.games.cockroach_poker.rules import ANIMALS, Card, Claim
from tableside.games.cockroach_poker.taking import is_true
from tableside.matches import Advice
from tableside.seating import name
from tableside.words import count

_KEENNESS = 2  # how strongly it prefers a card that hurts the receiver more than itself
_LEAST_MIX = 0.15  # it lies, and tells the truth, at least this often to anyone
_RESOLVE = 6  # how strongly it prefers the better answer to a claim
_RISK_OF_PASSING = 0.45  # the next player may call wrongly, or pass it on too


def advise(view: View, rng: Random) -> Advice:
    table = view.open
    if table.to_pay:
        return _pay(view, table.to_pay)
    if table.to_answer:
        return _answer(view, table.to_answer, rng)
    return _give(view, rng)


def _pay(view: View, claim: Claim) -> Advice:
    ways = payments(view.hand, claim)
    move = paying(min(ways, key=lambda cards: odds.harm_of_laying_out(view, view.seat, cards)))
    why = "you have no other way to pay" if len(ways) == 1 else "no other way to pay looks safer"
    return Advice(move, f"{in_words(move)}: {why}.")


def _give(view: View, rng: Random) -> Advice:
    table = view.open
    cards = [view.card] if view.card else list(view.hand)
    threats = {seat: [_threat(view, seat, card) for card in cards] for seat in table.receivers}
    [receiver] = rng.choices(list(threats), [sum(each) ** _KEENNESS for each in threats.values()])
    card, decoy = _card_and_decoy(view, cards, threats[receiver], rng)
    truths = [claim for claim in Claim if is_true(claim, card)]
    doubt = 1 - odds.trust(table.habits[receiver - 1])
    honesty = min(max(2 * doubt - 0.5, _LEAST_MIX), 1 - _LEAST_MIX)  # the truth beats a doubter
    lies = [claim for claim in Claim if claim not in truths]
    if truths and rng.random() < honesty:
        claim = rng.choice(truths)
    else:
        claim = rng.choice([claim for claim in lies if is_true(claim, decoy)] or lies)
    move = giving(card, receiver, claim)
    return Advice(move, f"{in_words(move)}. {_why_give(view, card, receiver, claim)}")


def _threat(view: View, receiver: int, card: Card) -> float:
    return (odds.harm(view, receiver, card) / odds.harm(view, view.seat, card)) ** _KEENNESS


def _card_and_decoy(view: View, cards: list[Card], threats: list[float], rng: Random) -> list[Card]:
    """The card to give, and another to name in a lie.

    From the hand, either of the two is as likely to be the one given. So the claim does not tell which.
    """
    [card] = rng.choices(cards, threats)
    others = {n: threats[n] for n, other in enumerate(cards) if other.animal != card.animal}
    if not others:
        likely = [other for other in odds.unseen(view).elements() if other.animal != card.animal]
        return [card, rng.choice(likely or cards)]
    [other] = rng.choices(list(others), list(others.values()))
    return rng.sample([card, cards[other]], 2)


def _why_give(view: View, card: Card, receiver: int, claim: Claim) -> str:
    table, rival = view.open, name(receiver)
    is_truth = is_true(claim, card)
    plan = f'{"The truth" if is_truth else "A bluff"} beats a call of "{FALSE if is_truth else TRUE}"'
    habits = table.habits[receiver - 1]
    times = habits.calls - habits.believed if is_truth else habits.believed
    if times > habits.calls / 2:
        plan += f", which {rival} has made {count(times, 'time')} in {habits.calls}."
    else:
        plan += ". Mix truth and lies, so that you cannot be read."
    if card.animal is None:
        return f"{plan} Whoever takes this card must pay for it."
    if view.holds[receiver - 1] == 0:
        return f"{plan} {rival} has no card left to start a round with."
    theirs, yours = table.laid_out(receiver, card.animal), table.laid_out(view.seat, card.animal)
    if theirs > yours:
        return f"{plan} {rival} has {animals(theirs, card.animal)} already, and you have {yours or 'none'}."
    return plan


def _answer(view: View, offer: Offer, rng: Random) -> Advice:
    chances = odds.chances(view, offer)
    fitting = [card for card in chances if is_true(offer.claim, card)]
    if not fitting:
        why = f'you can see every card of which "{offer.claim}" is true'
        return Advice(FALSE, f"{in_words(FALSE)}: {why}.")
    worth = _worth_of_answers(view, offer, chances)
    at_stake = sum(chance * odds.harm(view, view.seat, card) for card, chance in chances.items())
    best = max(worth.values())
    [move] = rng.choices(list(worth), [exp(_RESOLVE * (each - best) / at_stake) for each in worth.values()])
    why = _why_answer(view, offer, move, truth=sum(chances[card] for card in fitting))
    if worth[move] < best:
        why = "Another answer looks better, but varying keeps you hard to read."
    return Advice(move, f"{in_words(move)}. {_evidence(view, offer)} {why}")


def _worth_of_answers(view: View, offer: Offer, chances: dict[Card, float]) -> dict[str, float]:
    """The harm that each answer does to others, less the harm to this player."""
    table = view.open
    spite = 1 / (table.players - 1)  # among many, any one rival matters less
    worth = dict.fromkeys([TRUE, FALSE, PASS] if table.receivers else [TRUE, FALSE], 0.0)
    for card, chance in chances.items():
        own = odds.harm(view, view.seat, card)
        right, wrong = (TRUE, FALSE) if is_true(offer.claim, card) else (FALSE, TRUE)
        worth[right] += chance * spite * odds.harm(view, offer.giver, card)
        worth[wrong] -= chance * own
        if table.receivers:
            theirs = max(odds.harm(view, seat, card) for seat in table.receivers)
            worth[PASS] += chance * _RISK_OF_PASSING * (spite * theirs - own)
    return worth


def _evidence(view: View, offer: Offer) -> str:
    habits = view.open.habits[offer.giver - 1]
    fitting = sum(copies for card, copies in odds.unseen(view).items() if is_true(offer.claim, card))
    cards = f"The claim fits {count(fitting, 'unseen card')}"
    if not habits.claims:
        return f"{cards}."
    record = f"was truthful {count(habits.truths, 'time')} in {habits.claims}"
    return f"{cards}, and {name(offer.giver)} {record}."


def _why_answer(view: View, offer: Offer, move: str, *, truth: float) -> str:
    table = view.open
    if move == PASS:
        return "If you pass, the guess is someone else's."
    held = table.laid_out(view.seat, offer.claim) if offer.claim in ANIMALS else 0
    if move == TRUE and held >= table.limit - 2:
        return f'You have {animals(held, offer.claim)}, and "true" is safe if this is another.'
    if truth > 0.5 if move == TRUE else truth < 0.5:
        return f"{'The truth' if move == TRUE else 'A lie'} looks likelier."
    return "It is no likelier to be right, but the cards at stake favour it."
