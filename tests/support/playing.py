"""Plays a match as a page does."""

from tableside import _browser_play


def play(deal, moves, **step):
    game = {"seed": deal.seed, "players": deal.players, "variants": deal.variants, "moves": moves}
    return _browser_play.play(slug=deal.slug, game=game, step=step, rules_url="")
