"""A move is tapped in parts: perhaps a discard, then a card, a player and a guess."""

from dataclasses import dataclass
from typing import Self

from tableside.games.love_letter import rounds
from tableside.games.love_letter.match.narration import Words, spelled, words_of
from tableside.games.love_letter.rounds import Round
from tableside.games.love_letter.rules import Card
from tableside.scenes import Edit


@dataclass(frozen=True)
class Choosing:
    now: Round
    legal: tuple[Words, ...]
    words: Words = ()  # those chosen so far

    @classmethod
    def of(cls, now: Round, picked: str) -> Self:
        """A pick that leads on to no legal move counts for nothing."""
        legal = tuple(words_of(move) for move in rounds.moves(now))
        begun = cls(now, legal, tuple(picked.split(", ")))
        return begun if any(begun._endings()) else cls(now, legal)

    @property
    def must_discard(self) -> bool:
        return len(self.now.hand(self.now.seat)) == 3 and not self.words

    @property
    def discard(self) -> Card | None:
        return next((card for card in Card if f"discard {card}" in self.words), None)

    @property
    def card(self) -> Card | None:
        return next((card for card in Card if card in self.words), None)

    @property
    def target(self) -> int | None:
        """Only a Guard has more to choose after its player."""
        return next((int(word) for word in self.words if word.isdigit()), None)

    def allows(self, word: str) -> bool:
        return bool(self._then(word)._endings())

    def edit(self, word: str) -> Edit:
        """Go on choosing, or make the move. An illegal one is sent too, so that it is explained."""
        after = self._then(word)
        next_words = {ending[0] for ending in after._endings() if ending}
        if not next_words:
            return {"move": spelled(after.words)}
        # A lone rival needs no tap, but a Prince that must turn on its player should come as no surprise.
        if len(next_words) == 1 and word != Card.PRINCE:
            (only,) = next_words
            if only.isdigit():
                return after.edit(only)
        return {"picked": spelled(after.words)}

    def _then(self, word: str) -> "Choosing":
        return Choosing(self.now, self.legal, (*self.words, word))

    def _endings(self) -> list[Words]:
        """What is left of each legal move that starts this way."""
        chosen = len(self.words)
        return [words[chosen:] for words in self.legal if words[:chosen] == self.words]
