from collections import Counter
from itertools import permutations

from tableside.chance import Chance


def test_it_gives_splitmix64s_published_numbers():
    """For seed 1234567, from Rosetta Code's page on the generator. A roll counts from 1."""
    chance, rolled = Chance(1234567), []
    for _ in range(3):
        number, chance = chance.roll(2**64)
        rolled.append(number - 1)
    assert rolled == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_a_shuffle_swaps_from_the_end_of_the_pile():
    """Those numbers leave 1 over 4, 1 over 3 and 1 over 2. So d swaps with b, c with d, and c stays."""
    assert Chance(1234567).shuffled("abcd")[0] == tuple("acdb")


def test_every_order_is_about_as_likely():
    orders = Counter(Chance(seed).shuffled("abc")[0] for seed in range(6000))
    assert set(orders) == set(permutations("abc"))
    assert all(900 < count < 1100 for count in orders.values())
