"""The choices that only a refereed game has. The referee's are a few ready ones."""

from lonehand.rulesets.solo_heroes import actions
from lonehand.rulesets.solo_heroes.actions import referee as rulings
from lonehand.rulesets.solo_heroes.choices.exploring import at_obstacle
from lonehand.rulesets.solo_heroes.choices.listing import Listing
from lonehand.rulesets.solo_heroes.content.catalogue import CATALOGUE
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.dungeon import Cost
from lonehand.rulesets.solo_heroes.events.adventure import COST_WORDS
from lonehand.rulesets.solo_heroes.rules.referee import call_chance
from lonehand.rulesets.solo_heroes.state import OBSTACLE, Setback
from lonehand.rulesets.solo_heroes.words import opening, spoken

_EDGES = {1: "a useful edge", 2: "a strong advantage", 3: "a decisive setup"}
_READY_MONSTERS = 4
C_.rules.ready_gold_a_level = 100


def in_scene(listing: Listing) -> None:
    hero, add = listing.state.hero, listing.add
    listing.first_aid()
    add(rulings.EndAdventure(), "End the adventure, won", "Referee")
    fitting = [entry for entry in CATALOGUE.bestiary if entry.dungeon_level <= hero.level]
    depth = fitting[-1].dungeon_level
    for entry in [entry for entry in fitting if entry.dungeon_level == depth][:_READY_MONSTERS]:
        label = f"Start an encounter: {entry.monster.name}"
        add(rulings.StartEncounter(entry.key), label, "Referee")
    for save in Save:
        add(rulings.CallForSave(save), f"Call for a save ({spoken(save)})", "Referee")
    add(rulings.DeclareDoom(), "Declare a doom", "Referee")
    add(rulings.PoseObstacle("portcullis"), "Pose a portcullis for two", "Referee")
    gold = C_.rules.ready_gold_a_level * hero.level
    add(rulings.AwardTreasure(gold), f"Award {gold} gold", "Referee")
    add(rulings.PassTime(), "Let a turn pass", "Referee")
    add(rulings.ReachSafety(), "Return to town", "Referee")
    add(rulings.EndAdventure(won=False), "End the adventure, failed", "Referee", concedes=True)
    add(actions.Rest(), "Rest for a turn", "Recover")
    listing.belongings()


def over_encounter(listing: Listing) -> None:
    granted = listing.state.fight.granted_fray_dice
    for count, edge in {**_EDGES, 0: "no advantage"}.items():
        if count != granted:
            listing.add(rulings.GrantFrayDice(count), f"Rule {edge} (+{count} Fray)", "Referee")
    listing.add(rulings.EndEncounter(), "End the encounter", "Referee")


def at_call(listing: Listing) -> None:
    state, call = listing.state, listing.state.call
    assert call
    listing.add(actions.AnswerCall(), "Roll", "Roll", None, lambda: call_chance(state, call))


def at_posed_obstacle(listing: Listing) -> None:
    venture = listing.state.venture
    assert venture.obstacle
    at_obstacle(listing, OBSTACLE, venture.obstacle)
    for cost in () if venture.simplified else Cost:
        label = f"Let one hero pass, for {COST_WORDS[cost]}"
        listing.add(rulings.SimplifyObstacle(cost), label, "Referee", OBSTACLE)
    listing.add(actions.TurnBack(), "Turn back", "Obstacle", OBSTACLE)
    listing.defiance("to get past", OBSTACLE)
    listing.first_aid()
    listing.belongings()


def at_setback(listing: Listing) -> None:
    for setback in reversed(Setback):
        listing.add(rulings.ChooseSetback(setback), opening(spoken(setback)), "Referee")
