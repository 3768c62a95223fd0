"""The opponent: it counts cards, remembers claims, and bluffs now and then."""

from random import Random

from tableside.games.coup import turns
from tableside.games.coup.match.state import Cards, Decision, View, acting, keeping, legal_keeps
from tableside.games.coup.rules import BLOCKED_BY, Action, Character, named
from tableside.games.coup.turns import Stage
from tableside.matches import Advice
from tableside.seating import name
from tableside.words import count

_WORTH = {
    Character.DUKE: 5,
    Character.CAPTAIN: 4,
    Character.ASSASSIN: 3,
    Character.CONTESSA: 2,
    Character.AMBASSADOR: 1,
}


def advise(view: View, rng: Random) -> Advice:
    match view.open.decision:
        case Decision.ACTION:
            return _action(view, rng)
        case Decision.CHALLENGE:
            return _challenge(view, rng)
        case Decision.BLOCK:
            return _block(view, rng)
        case Decision.PROOF if view.open.claim.character in view.hand:
            return Advice("show", "Show it: the challenger loses a card, and you draw a fresh one.")
        case Decision.PROOF | Decision.LOSS:
            return _loss(view)
    if view.open.choosing:  # an opponent who always kept the Duke could be read
        card = rng.choice((Character.DUKE, Character.DUKE, Character.CAPTAIN, Character.ASSASSIN))
        why = "it has one of the three strongest actions"
        return Advice(keeping((card,)), f"Keep the {card.title()}: {why}.")
    cards = max(legal_keeps(view).values(), key=_worth)
    return Advice(keeping(cards), f"Keep the {named(cards)}: nothing on offer does more for you.")


def _worth(cards: Cards) -> int:
    return sum(_WORTH[card] for card in set(cards))


def _unseen(view: View, card: Character) -> int:
    """How many copies of a character this player has not seen."""
    seen = [*view.hand, *view.boxed]
    for seat in view.open.seats:
        seen += seat.lost
    return (card.copies or 0) - seen.count(card)


def _believable(view: View, card: Character) -> bool:
    """A bluff that fits the cards on show and the player's earlier claims."""
    fits = card in view.own.claims or len(view.own.claims) < view.own.influence
    return fits and _unseen(view, card) >= 2


def _action(view: View, rng: Random) -> Advice:
    rivals = _strongest_first(view, rng)
    return _strong_action(view, rivals) or _weak_action(view, rivals, rng)


def _strongest_first(view: View, rng: Random) -> list[int]:
    seats = view.open.seats
    rivals = list(turns.rivals(view.open.holdings, view.seat))
    rng.shuffle(rivals)  # so that no seat is picked on
    rivals.sort(key=lambda rival: (seats[rival - 1].influence, seats[rival - 1].coins), reverse=True)
    return rivals


def _open_to(view: View, action: Action, rivals: list[int]) -> list[int]:
    """The rivals who claim no character that blocks the action."""
    blockers = set(BLOCKED_BY[action])
    return [rival for rival in rivals if blockers.isdisjoint(view.open.seats[rival - 1].claims)]


def _strong_action(view: View, rivals: list[int]) -> Advice | None:
    """A Coup, or the action of an Assassin, Duke or Captain that is really held."""
    allowed = turns.actions(view.own.coins, view.rules)
    if Action.COUP in allowed:
        why = "nothing stops a Coup, and no rival is stronger"
        return Advice(acting(Action.COUP, rivals[0]), f"Coup {name(rivals[0])}: {why}.")
    targets = _open_to(view, Action.ASSASSINATE, rivals)
    if Character.ASSASSIN in view.hand and Action.ASSASSINATE in allowed and targets:
        why = "you hold the Assassin, and they are not claiming the Contessa"
        return Advice(acting(Action.ASSASSINATE, targets[0]), f"Assassinate {name(targets[0])}: {why}.")
    if Character.DUKE in view.hand:
        why = "you hold the Duke, so a challenge would cost them a card"
        return Advice(acting(Action.TAX), f"Take Tax: {why}.")
    worth_robbing = [
        rival for rival in rivals if view.open.seats[rival - 1].coins >= view.rules.gains[Action.STEAL]
    ]
    targets = _open_to(view, Action.STEAL, worth_robbing)
    if Character.CAPTAIN in view.hand and targets:
        why = "you hold the Captain, and they are claiming nothing that blocks it"
        return Advice(acting(Action.STEAL, targets[0]), f"Steal from {name(targets[0])}: {why}.")
    return None


def _weak_action(view: View, rivals: list[int], rng: Random) -> Advice:
    nerve = 0.9 if Character.DUKE in view.own.claims else 0.3
    if _believable(view, Character.DUKE) and rng.random() < nerve:
        why = f"{_unseen(view, Character.DUKE)} Dukes are out of sight, so it is risky to doubt you"
        return Advice(acting(Action.TAX), f"Bluff the Duke and take Tax: {why}.")
    if Character.AMBASSADOR in view.hand and rng.random() < 0.6:
        why = "you hold the Ambassador, and may find a better card"
        return Advice(acting(Action.EXCHANGE), f"Exchange: {why}.")
    if _open_to(view, Action.FOREIGN_AID, rivals) == rivals:
        return Advice(acting(Action.FOREIGN_AID), "Take Foreign Aid: no rival is claiming the Duke.")
    return Advice(acting(Action.INCOME), "Take Income: a rival who claims the Duke could block Foreign Aid.")


def _challenge(view: View, rng: Random) -> Advice:
    turn = view.open.announced
    claim = view.open.claim
    who = name(claim.seat)
    if not _unseen(view, claim.character):
        return Advice("challenge", f"Challenge: you have seen all three of that card, so {who} is bluffing.")
    is_target = turn.stage == Stage.ACTION_CHALLENGE and turn.target == view.seat
    if is_target and any(card in view.hand for card in BLOCKED_BY[turn.action]):
        return Advice("allow", "Do not challenge: you can block next, with a card that you really hold.")
    if is_target and turn.action == Action.ASSASSINATE:
        return _challenge_assassin(view, rng)
    if _is_duel(view) and turn.action == Action.TAX and _outrun(view, view.open.seats[claim.seat - 1].coins):
        return Advice("challenge", f"Challenge: this Tax would let {who} Coup your last card.")
    return _challenge_on_suspicion(view, rng)


def _is_duel(view: View) -> bool:
    return len(turns.still_in(view.open.holdings)) == 2


def _challenge_on_suspicion(view: View, rng: Random) -> Advice:
    """A player whom the turn concerns is readier to risk a card."""
    turn = view.open.announced
    claim = view.open.claim
    who = name(claim.seat)
    card = claim.character.title()
    claimant = view.open.seats[claim.seat - 1]
    concerned = _is_duel(view) or view.seat in (turn.seat, turn.target)
    nerve = 0.6 if concerned else 0.25
    if len(claimant.claims) > claimant.influence and rng.random() < nerve:
        why = f"{who} has claimed {len(claimant.claims)} characters with {count(claimant.influence, 'card')}"
        return Advice("challenge", f"Challenge: {why}.")
    nerve = 0.5 if concerned else 0.15
    if _unseen(view, claim.character) == 1 and rng.random() < nerve:
        return Advice("challenge", f"Challenge: only one {card} is out of your sight.")
    if concerned and view.own.influence > 1 and rng.random() < 0.12:
        return Advice("challenge", "Challenge, as a gamble: a player who never does is bluffed every turn.")
    return Advice("allow", f"Allow it: {who} may well hold the {card}, and a wrong challenge costs a card.")


def _challenge_assassin(view: View, rng: Random) -> Advice:
    """For a target who holds no Contessa."""
    if view.own.influence > 1:
        return Advice("allow", "Do not challenge: if you are wrong, you could lose both cards.")
    contessas = _unseen(view, Character.CONTESSA)
    if not contessas:
        return Advice("challenge", "Challenge: all three Contessas are gone, so a block would be caught.")
    if _unseen(view, Character.ASSASSIN) <= contessas and rng.random() < 0.6:
        return Advice("challenge", "Challenge: your last card is at stake anyway.")
    return Advice("allow", "Do not challenge: bluff the Contessa next instead.")


def _outrun(view: View, coins: int) -> bool:
    """Whether Tax lets a rival with these coins Coup a last card before its owner can strike."""
    strike = Action.ASSASSINATE if Character.ASSASSIN in view.hand else Action.COUP
    can_strike = view.own.coins >= view.rules.costs[strike]
    rival_can_coup = coins + view.rules.gains[Action.TAX] >= view.rules.costs[Action.COUP]
    return view.own.influence == 1 and rival_can_coup and not can_strike


def _block(view: View, rng: Random) -> Advice:
    action = view.open.announced.action
    held = next((card for card in BLOCKED_BY[action] if card in view.hand), None)
    if held:
        return Advice(f"block {held}", f"Block: you hold the {held.title()}, so a challenge cannot hurt.")
    card = max(BLOCKED_BY[action], key=lambda card: (card in view.own.claims, _unseen(view, card)))
    if action == Action.ASSASSINATE and view.own.influence == 1:
        return Advice(f"block {card}", "Bluff the Contessa: you are out if you do not.")
    if _believable(view, card):
        if card in view.own.claims:
            return Advice(f"block {card}", f"Bluff the {card.title()}: you have claimed it before.")
        if action != Action.FOREIGN_AID and rng.random() < 0.25:
            why = f"{_unseen(view, card)} {card.title()}s are out of sight"
            return Advice(f"block {card}", f"Risk a bluff: {why}.")
    cost = "both cards" if action == Action.ASSASSINATE else "a card"
    return Advice("allow", f"Allow it: a block would be a bluff, and being caught costs {cost}.")


def _loss(view: View) -> Advice:
    turn = view.open.announced
    may_block = turn.stage == Stage.BLOCK and turn.target == view.seat
    needed = BLOCKED_BY[turn.action] if may_block else ()
    card = min(view.hand, key=lambda card: (card in needed, _WORTH[card]))
    why = "you need it least" if len(set(view.hand)) > 1 else "you have nothing else"
    return Advice(f"lose {card}", f"Give up the {card.title()}: {why}.")
