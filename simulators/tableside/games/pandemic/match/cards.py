"""The roles and the player cards."""

from tableside import Choice, Face
from tableside.games.pandemic.cities import City
from tableside.pieces import Colour


def _pawn(colour: Colour) -> Face:
    return Face(symbol="role-pawn", colour=colour, form="figure")


class Role(Choice):
    PLANNER = "Contingency Planner", _pawn("teal")
    DISPATCHER = "Dispatcher", _pawn("pink")
    MEDIC = "Medic", _pawn("orange")
    OPERATIONS = "Operations Expert", _pawn("lime")
    QUARANTINE = "Quarantine Specialist", _pawn("green")
    RESEARCHER = "Researcher", _pawn("brown")
    SCIENTIST = "Scientist", _pawn("white")


class Event(Choice):
    AIRLIFT = "Airlift"
    FORECAST = "Forecast"
    GRANT = "Government Grant"
    QUIET_NIGHT = "One Quiet Night"
    RESILIENT = "Resilient Population"


Card = City | Event
EPIDEMIC = "Epidemic"

CITIES = {city.name: city for city in City.every()}

POWERS = {
    Role.PLANNER: "stores a discarded event, to play again",
    Role.DISPATCHER: "moves other pawns, or sends one to join another",
    Role.MEDIC: "treats all cubes of a colour at once",
    Role.OPERATIONS: "builds for no card, and flies from a station for any",
    Role.QUARANTINE: "keeps cubes out of their own and linked cities",
    Role.RESEARCHER: "may give any city card",
    Role.SCIENTIST: "cures with 4 cards",
}

# In thousands, as on the city cards. They decide only who goes first.
# fmt: off
POPULATIONS = {
    "Jakarta": 26063, "Seoul": 22547, "Delhi": 22242, "Manila": 20767, "Karachi": 20711, "New York": 20464,
    "São Paulo": 20186, "Mexico City": 19463, "Beijing": 17311, "Mumbai": 16910, "Moscow": 15512,
    "Los Angeles": 14900, "Cairo": 14718, "Kolkata": 14374, "Buenos Aires": 13639, "Istanbul": 13576,
    "Shanghai": 13482, "Tokyo": 13189, "Lagos": 11547, "Paris": 10755, "Chicago": 9121, "Lima": 9121,
    "Kinshasa": 9046, "Chennai": 8865, "Bogotá": 8702, "London": 8586, "Taipei": 8338,
    "Ho Chi Minh City": 8314, "Tehran": 7419, "Bangkok": 7151, "Hong Kong": 7106, "Baghdad": 6204,
    "Santiago": 6015, "San Francisco": 5864, "Miami": 5582, "Madrid": 5427, "Milan": 5232, "Riyadh": 5037,
    "Khartoum": 4887, "St. Petersburg": 4879, "Atlanta": 4715, "Washington": 4679, "Johannesburg": 3888,
    "Sydney": 3785, "Montréal": 3429, "Algiers": 2946, "Osaka": 2871, "Essen": 575,
}
# fmt: on
