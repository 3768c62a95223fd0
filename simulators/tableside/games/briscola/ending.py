"""Who is ahead in a match, on a pad of deals."""

from tableside import Answer, Working
from tableside.games.briscola.rules import Rule, Rules, sides
from tableside.games.briscola.scoring import Deal, winning_side
from tableside.mechanics.ranking import Measure, decide, leaders, victory
from tableside.sheets import Sheet, Standing
from tableside.words import count


def close(sheet: Sheet[Deal], rules: Rules) -> Answer[Standing]:
    """Count the deals won; in Chiamata, add up the game points. The table decides when to stop."""
    work = Working(sheet.names)
    chiamata = rules.chiamata and len(sheet.names) == 5
    for number, played in enumerate(sheet.rounds, 1):
        # A typed score may be one player's pile or the team's total: pooling ranks the teams either way.
        won = winning_side(played.scores)
        for seat, points in enumerate(played.scores, 1):
            if chiamata:
                work.score(seat, points, f"Deal {number}.", Rule.CHIAMATA_SCORING)
            elif seat in won:
                how = "as a team" if len(won) > 1 else f"with {count(points, 'point')}"
                work.score(seat, 1, f"Won deal {number} {how}.", Rule.MATCH)
    unit, ahead, best = "game point" if chiamata else "deal", leaders(work.totals), max(work.totals)
    if len(ahead) > 1 and ahead in map(tuple, sides(len(sheet.names))):  # partners, who do not tie
        work.step(f"{work.does(ahead, 'have')} the most deals ({best}), as a team.", Rule.MATCH)
    else:
        decide(work, Measure(f"the most {unit}s", work.totals, Rule.MATCH))
    return work.answer(Standing(work.totals, ahead, over=False), victory(work, ahead, best, unit))
