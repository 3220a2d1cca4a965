"""The choices between encounters in a dungeon."""

from lonehand.rulesets.solo_heroes import actions
from lonehand.rulesets.solo_heroes.choices.listing import Listing
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Skill
from lonehand.rulesets.solo_heroes.content.dungeon import Obstacle, Way
from lonehand.rulesets.solo_heroes.events.adventure import COST_WORDS
from lonehand.rulesets.solo_heroes.rules.exploring import forcing_odds, searching_odds
from lonehand.rulesets.solo_heroes.rules.obstacles import passes_freely, unhurt_chance
from lonehand.rulesets.solo_heroes.rules.sheet import skill_odds
from lonehand.rulesets.solo_heroes.state import Progress, Venture
from lonehand.rulesets.solo_heroes.state.places import Exit


def in_dungeon(listing: Listing) -> None:
    """What leads on to the goal, or home with it, comes before what leads back."""
    state, venture = listing.state, listing.state.venture
    homeward = venture.progress is Progress.ACHIEVED
    listing.first_aid()
    if venture.room.treasure:
        listing.add(actions.TakeTreasure(), f"Take {venture.room.treasure}", "Room", venture.here)
    if homeward:
        listing.add(actions.GoHome(), "Go home with your goal", "Move")
    exits = venture.exits_here
    onward = [exit for exit in exits if _leads_on(exit)]
    for exit in onward:
        _exit(listing, exit)
    if not onward:
        _travel(listing, venture)
    searching = searching_odds(state.hero)
    listing.add(
        actions.SearchRoom(), "Search the room", "Room", venture.here, lambda: searching.chance
    )
    if not homeward:
        listing.add(actions.GoHome(), "Go back to town", "Move")
    for exit in exits:
        if not _leads_on(exit):
            _exit(listing, exit)
    if venture.room.trap_armed:
        odds, label = skill_odds(state.hero, Skill.FIND_TRAPS), f"Disarm {venture.room.trap}"
        listing.add(actions.RemoveTrap(), label, "Room", venture.here, lambda: odds.chance)
    listing.add(actions.Rest(), "Rest for a turn", "Recover")
    listing.belongings()


def _leads_on(exit: Exit) -> bool:
    return not exit.leads_to and exit.way is not Way.SEALED


def _travel(listing: Listing, venture: Venture) -> None:
    """To the nearest room with a way still to try, or else back to monsters."""
    routes = venture.routes()
    frontier = {exit.room for exit in venture.exits.values() if _leads_on(exit)}
    rooms = [venture.rooms[key] for key in routes]
    wanted = [room for room in rooms if room.key in frontier and not room.occupants]
    for room in (wanted or [room for room in rooms if room.occupants])[:1]:
        listing.add(actions.Travel(room.key), f"Travel to {room.name}", "Move", room.key)


def _exit(listing: Listing, exit: Exit) -> None:
    hero, venture, key = listing.state.hero, listing.state.venture, exit.key
    words, beyond = exit.words(venture.here), exit.beyond(venture.here)
    if exit.clear:
        to = f", to {venture.rooms[beyond].name}" if beyond else ""
        listing.add(actions.Go(key), f"Take {words}{to}", "Move", key)
    if exit.obstacle:
        at_obstacle(listing, key, exit.obstacle)
    if exit.way is Way.SEALED:
        listing.defiance(f"to open {words}", key)
    elif exit.shut:
        forcing, picking = forcing_odds(hero, exit.way), skill_odds(hero, Skill.PICK_LOCKS)
        listing.add(actions.PickLock(key), f"Pick {words}", "Doors", key, lambda: picking.chance)
        listing.add(actions.ForceDoor(key), f"Force {words}", "Doors", key, lambda: forcing.chance)
    if not beyond:
        hearing = skill_odds(hero, Skill.HEAR)
        listing.add(actions.Listen(key), f"Listen at {words}", "Doors", key, lambda: hearing.chance)


def at_obstacle(listing: Listing, key: str, obstacle: Obstacle) -> None:
    state = listing.state
    cost = "" if passes_freely(state, obstacle) else f" ({COST_WORDS[obstacle.cost]})"
    label = f"Get past {obstacle.name}{cost}"
    listing.add(
        actions.Overcome(key), label, "Obstacle", key, lambda: unhurt_chance(state, obstacle)
    )
    if state.hero.hero_class is HeroClass.THIEF:
        odds, label = skill_odds(state.hero, Skill.CLIMB), f"Climb {obstacle.name}"
        listing.add(actions.Climb(key), label, "Obstacle", key, lambda: odds.chance)
