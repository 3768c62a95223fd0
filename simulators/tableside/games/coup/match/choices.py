"""What a player is asked, and what they can tap to answer."""

from dataclasses import replace

from tableside.games.coup import turns
from tableside.games.coup.match.narration import deed
from tableside.games.coup.match.state import Decision, View, acting, keeping
from tableside.games.coup.rules import BLOCKED_BY, CLAIMS, TARGETED, Action
from tableside.games.coup.turns import Kind, Stage
from tableside.layouts import Layout
from tableside.matches import choice
from tableside.scenes import Item, Mark, Row
from tableside.seating import name, whose
from tableside.words import spelled


def ask(view: View, picked: str) -> Layout:
    """The prompt, and only those zones that hold something to tap."""
    match view.open.decision:
        case Decision.ACTION:
            return _actions(view, picked)
        case Decision.CHALLENGE:
            return _challenge(view)
        case Decision.BLOCK:
            return _block(view)
        case Decision.PROOF:
            return _proof(view)
        case Decision.LOSS:
            return _loss(view)
    return _keep(view, picked)


def _keep(view: View, picked: str) -> Layout:
    """Where several cards are kept, `picked` holds the positions of those tapped so far."""
    wanted = 1 if view.open.choosing else view.own.influence
    cards = {str(place): card for place, card in enumerate(view.hand)}
    kept = [place for place in cards if place in picked.split()][: wanted - 1]
    left = wanted - len(kept)
    items = []
    for place, card in cards.items():
        if place in kept:
            others = " ".join(other for other in kept if other != place)
            items.append(Item(card.face, card, mark="picked", note="keep", edit={"picked": others}))
        elif left > 1:
            items.append(Item(card.face, card, edit={"picked": " ".join([*kept, place])}))
        else:
            move = keeping((*(cards[other] for other in kept), card))
            items.append(Item(card.face, card, edit={"move": move}))
    more = " more" if kept else ""
    return Layout(f"Tap {spelled(left)}{more} {'cards' if left > 1 else 'card'} to keep", hand=tuple(items))


def _challenge(view: View) -> Layout:
    turn = view.open.announced
    claim = view.open.claim
    allow = choice("Allow it", "allow")
    if turn.stage == Stage.ACTION_CHALLENGE and turn.target == view.seat:
        allow = replace(choice("No challenge", "allow"), note="you may block next")
    prompt = f"Challenge {whose(claim.seat)} {claim.character.title()}?"
    return Layout(prompt, choices=(allow, choice("Challenge", "challenge")))


def _block(view: View) -> Layout:
    turn = view.open.announced
    buttons = [choice("Allow it", "allow")]
    for card in BLOCKED_BY[turn.action]:
        block = choice(f"Block: {card.title()}", f"block {card}")
        buttons.append(block if card in view.hand else replace(block, note="a bluff"))
    if turn.action not in CLAIMS:  # a tap on this is refused, with the rule
        buttons.append(replace(choice("Challenge", "challenge"), mark="dim"))
    return Layout(f"Block {whose(turn.seat)} {deed(turn.action, turn.target)}?", choices=tuple(buttons))


def _proof(view: View) -> Layout:
    card = view.open.claim.character
    show = replace(choice(f"Show the {card.title()}", "show"), mark="" if card in view.hand else "dim")
    give_up = [choice(f"Give up the {held.title()}", f"lose {held}") for held in dict.fromkeys(view.hand)]
    challenger = name(view.open.challenger or 0)
    return Layout(f"{challenger} challenges your {card.title()}", choices=(show, *give_up))


def _loss(view: View) -> Layout:
    event = view.open.event
    cause = "You lose the challenge"
    if event and event.kind == Kind.IS_HIT:
        cause = "The Coup hits you" if view.open.announced.action == Action.COUP else "The Assassin hits you"
    hand = tuple(Item(card.face, card, edit={"move": f"lose {card}"}) for card in view.hand)
    return Layout(f"{cause}: give up a card", hand=hand)


def _actions(view: View, picked: str) -> Layout:
    """They lie in the middle, as seven buttons under the hand would leave no room for five rivals."""
    rivals = turns.rivals(view.open.holdings, view.seat)
    allowed = turns.actions(view.own.coins, view.rules)
    items = []
    for action in Action:
        mark: Mark = "" if action in allowed else "dim"
        if action not in TARGETED:
            edit = {"move": acting(action)}
        elif action == picked:
            mark, edit = "picked", {"picked": ""}
        elif action in allowed and len(rivals) > 1:
            edit = {"picked": action}
        else:
            edit = {"move": acting(action, rivals[0])}
        items.append(Item(replace(action.face, form="card"), action, mark, _note(view, action), edit))
    prompt = f"{picked.title()}: tap a rival" if picked in allowed else "Choose an action"
    return Layout(prompt, middle=(Row("", tuple(items)),))


def _note(view: View, action: Action) -> str:
    facts = []
    if action in view.rules.costs:
        facts.append(f"pay {view.rules.costs[action]}")
    if action in view.rules.gains:
        facts.append(f"+{view.rules.gains[action]}")
    if action in CLAIMS and CLAIMS[action] not in view.hand:
        facts.append("bluff")
    return ", ".join(facts)
