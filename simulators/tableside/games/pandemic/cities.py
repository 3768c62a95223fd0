"""The 48 cities: their colours, their links and where this site draws them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from tableside import Choice, Face, Piece


class Disease(Choice):
    BLUE = "blue", Face(symbol="blue-germ", colour="blue", caption="Blue", form="chip")
    YELLOW = "yellow", Face(symbol="yellow-germ", colour="yellow", caption="Yellow", form="chip")
    BLACK = "black", Face(symbol="black-germ", colour="black", caption="Black", form="chip")
    RED = "red", Face(symbol="red-germ", colour="red", caption="Red", form="chip")


# East, south and links. Each link is written once, under whichever of its cities comes first.
_MAP = {
    Disease.BLUE: {
        "San Francisco": (0.9, 0.9, "Chicago, Los Angeles, Tokyo, Manila"),
        "Chicago": (2.7, 0.2, "Atlanta, Montréal, Los Angeles, Mexico City"),
        "Atlanta": (3.8, 1.7, "Washington, Miami"),
        "Montréal": (4.6, 0.0, "Washington, New York"),
        "Washington": (5.8, 1.9, "New York, Miami"),
        "New York": (6.4, 0.3, "Madrid, London"),
        "Madrid": (8.1, 2.4, "London, Paris, São Paulo, Algiers"),
        "London": (8.2, 0.2, "Paris, Essen"),
        "Paris": (9.5, 1.6, "Essen, Milan, Algiers"),
        "Essen": (10.1, 0.0, "Milan, St. Petersburg"),
        "Milan": (11.0, 1.5, "Istanbul"),
        "St. Petersburg": (12.2, 0.3, "Istanbul, Moscow"),
    },
    Disease.YELLOW: {
        "Los Angeles": (0.9, 3.0, "Mexico City, Sydney"),
        "Mexico City": (2.6, 3.5, "Miami, Bogotá, Lima"),
        "Miami": (4.7, 3.3, "Bogotá"),
        "Bogotá": (4.0, 4.9, "Lima, Buenos Aires, São Paulo"),
        "Lima": (2.2, 5.3, "Santiago"),
        "Santiago": (0.9, 6.8, ""),
        "Buenos Aires": (4.1, 6.8, "São Paulo"),
        "São Paulo": (6.2, 5.6, "Lagos"),
        "Lagos": (8.1, 5.1, "Kinshasa, Khartoum"),
        "Kinshasa": (9.0, 6.7, "Khartoum, Johannesburg"),
        "Khartoum": (11.0, 5.6, "Johannesburg, Cairo"),
        "Johannesburg": (12.9, 6.8, ""),
    },
    Disease.BLACK: {
        "Algiers": (9.7, 3.4, "Cairo, Istanbul"),
        "Cairo": (11.4, 4.0, "Istanbul, Baghdad, Riyadh"),
        "Istanbul": (12.3, 2.5, "Moscow, Baghdad"),
        "Moscow": (13.8, 1.2, "Tehran"),
        "Baghdad": (13.8, 3.4, "Riyadh, Tehran, Karachi"),
        "Riyadh": (13.7, 5.0, "Karachi"),
        "Tehran": (15.4, 1.9, "Karachi, Delhi"),
        "Karachi": (15.7, 3.9, "Mumbai, Delhi"),
        "Mumbai": (16.0, 5.7, "Delhi, Chennai"),
        "Delhi": (17.3, 2.7, "Chennai, Kolkata"),
        "Chennai": (17.9, 5.9, "Kolkata, Bangkok, Jakarta"),
        "Kolkata": (19.1, 3.0, "Hong Kong, Bangkok"),
    },
    Disease.RED: {
        "Beijing": (21.4, 0.2, "Seoul, Shanghai"),
        "Seoul": (23.6, 0.1, "Tokyo, Shanghai"),
        "Tokyo": (25.7, 0.8, "Shanghai, Osaka"),
        "Shanghai": (22.0, 1.9, "Taipei, Hong Kong"),
        "Osaka": (26.1, 2.5, "Taipei"),
        "Taipei": (24.2, 2.9, "Hong Kong, Manila"),
        "Hong Kong": (22.0, 3.6, "Bangkok, Ho Chi Minh City, Manila"),
        "Bangkok": (20.7, 4.8, "Jakarta, Ho Chi Minh City"),
        "Jakarta": (20.8, 6.6, "Ho Chi Minh City, Sydney"),
        "Ho Chi Minh City": (23.2, 5.7, "Manila"),
        "Manila": (25.5, 4.6, "Sydney"),
        "Sydney": (26.0, 6.7, ""),
    },
}
_OTHER_NAMES = {
    "Ho Chi Minh City": ("Ho Chi Minh", "Saigon"),
    "Mexico City": ("Mexico",),
    "St. Petersburg": ("Saint Petersburg",),
    "Washington": ("Washington DC", "Washington D.C."),
    "New York": ("New York City", "NYC"),
    "Los Angeles": ("LA",),
    "Kolkata": ("Calcutta",),
    "Mumbai": ("Bombay",),
    "Delhi": ("New Delhi",),
    "Tehran": ("Teheran",),
}


@dataclass(frozen=True, order=True)
class City(Piece):
    name: str
    disease: Disease

    @classmethod
    def every(cls) -> Iterator[Self]:
        return (cls(name, disease) for disease, cities in _MAP.items() for name in sorted(cities))

    def __str__(self) -> str:
        return self.name

    def __hash__(self) -> int:
        return hash(self.name)  # quicker than hashing both fields, which a match's hints would feel

    @property
    def face(self) -> Face:
        return replace(self.disease.face, caption=self.name)

    @property
    def also(self) -> tuple[str, ...]:
        return _OTHER_NAMES.get(self.name, ())

    @property
    def copies(self) -> None:
        return None

    @property
    def group(self) -> str:
        return self.disease

    @property
    def place(self) -> tuple[float, float]:
        east, south, _ = _MAP[self.disease][self.name]
        return east, south

    @property
    def neighbours(self) -> tuple["City", ...]:
        return _neighbours()[self]


@cache
def links() -> tuple[tuple[City, City], ...]:
    named = {city.name: city for city in City.every()}
    found = []
    for city in named.values():
        _, _, linked = _MAP[city.disease][city.name]
        if linked:
            found += [(city, named[other]) for other in linked.split(", ")]
    return tuple(found)


@cache
def _neighbours() -> dict[City, tuple[City, ...]]:
    found: dict[City, list[City]] = {}
    for one, other in links():
        found.setdefault(one, []).append(other)
        found.setdefault(other, []).append(one)
    return {city: tuple(sorted(linked)) for city, linked in found.items()}
