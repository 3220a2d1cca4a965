"""Beginning an adventure, coming home from it, and the setbacks of an enduring hero."""

from lonehand.engine import Objection, Status, Table, _, d
from lonehand.rulesets.solo_heroes.content.conditions import FOR_THE_FIGHT, HELPLESS, Condition
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, Dungeon
from lonehand.rulesets.solo_heroes.events.adventure import (
    AdventureBegan,
    AdventureEnded,
    DeadlineSet,
    DungeonKeyed,
    GoalLost,
    TownReached,
)
from lonehand.rulesets.solo_heroes.events.belongings import HenchmanLeft, Parting
from lonehand.rulesets.solo_heroes.events.delve import RoomRevisited
from lonehand.rulesets.solo_heroes.events.hero import (
    Fate,
    HeroFell,
    LevelGained,
    SetbackSuffered,
    XpBanked,
    XpShared,
)
from lonehand.rulesets.solo_heroes.rules import clock, deadline, purse, streams
from lonehand.rulesets.solo_heroes.rules.classic import roll_classic
from lonehand.rulesets.solo_heroes.rules.expedition import roll_expedition
from lonehand.rulesets.solo_heroes.rules.harm import check_loyalty
from lonehand.rulesets.solo_heroes.rules.heroes import hit_points_gained
from lonehand.rulesets.solo_heroes.rules.rooms import yield_room
from lonehand.rulesets.solo_heroes.rules.sheet import henchmens_share, xp_for
from lonehand.rulesets.solo_heroes.setup import DungeonKind
from lonehand.rulesets.solo_heroes.state import Progress, Setback, State
from lonehand.rulesets.solo_heroes.words import names, notes, purposes


def begin_adventure(table: Table[State], written: Dungeon | None = None) -> None:
    state = table.state
    number = state.venture.number + 1
    if state.refereed:
        table.emit(AdventureBegan(number, names.REFEREES_ADVENTURE, "", ""))
        return
    dungeon = written or _roll_dungeon(table)
    table.emit(DungeonKeyed(dungeon))
    table.emit(AdventureBegan(number, dungeon.name, dungeon.introduction, dungeon.goal.text))
    if dungeon.days:
        last = state.turn + dungeon.days * state.content.rules.turns_a_day
        table.emit(DeadlineSet(dungeon.days, last, dungeon.road_turns))


def _roll_dungeon(table: Table[State]) -> Dungeon:
    state = table.state
    if state.dungeon_kind is DungeonKind.CLASSIC:
        return roll_classic(state.content, table, state.hero.level)
    return roll_expedition(state.content, table, state.hero, state.secrets.plots)


def no_adventure(state: State) -> Objection | None:
    if state.venture.open:
        return None
    return Objection("no-adventure", _("No adventure is under way."))


def end_adventure(table: Table[State], *, won: bool) -> None:
    table.emit(AdventureEnded(won, table.state.adventures_won + won))
    check_loyalty(table)


def mind_the_deadline(table: Table[State]) -> None:
    """A hero who is too late may go on for the treasure. The adventure fails in town."""
    deadline.watch(table)
    state = table.state
    if state.venture.too_late and state.venture.open and state.in_town:
        end_adventure(table, won=False)


def come_home(table: Table[State]) -> None:
    state = table.state
    won = state.venture.progress is Progress.ACHIEVED
    deadline.walk_the_road(table)
    table.emit(TownReached())
    clock.end(table, {Condition.WEARY, Condition.PORTAL_HELD})
    for henchman in list(state.henchmen.values()):
        if henchman.charmed:
            table.emit(HenchmanLeft(henchman.key, henchman.name, Parting.CHARM_ENDED))
    if won:
        purse.win_treasure(table, state.dungeon.goal.reward, notes.REWARD)
    purse.spend_gold(table, henchmens_share(state, state.hero.unbanked_gold), notes.SHARES)
    bank_xp(table)
    if won:
        end_adventure(table, won=True)


def bank_xp(table: Table[State]) -> None:
    """The henchmen take their share of a party's award, and the hero earns from what is left."""
    content, hero = table.state.content, table.state.hero
    if not hero.unbanked_xp:
        return
    if share := henchmens_share(table.state, hero.unbanked_xp):
        table.emit(XpShared(share, hero.unbanked_xp - share))
    earned, fraction = xp_for(content, hero, hero.unbanked_xp)
    table.emit(XpBanked(hero.unbanked_xp, earned, hero.xp + earned, fraction))
    thresholds = hero.rules(content).xp
    if hero.level < len(thresholds) and hero.xp >= thresholds[hero.level]:
        _gain_level(table)


def _gain_level(table: Table[State]) -> None:
    hero = table.state.hero

    def roll(sides: int) -> int:
        return (
            sides
            if table.state.enduring
            else table.roll(d(sides), purposes.HIT_POINTS, streams.FEAT)
        )

    gained = hit_points_gained(
        table.state.content, hero.rules(table.state.content), hero.abilities, hero.level + 1, roll
    )
    table.emit(LevelGained(hero.level + 1, hero.hit_points + gained, hero.max_hit_points + gained))


def fall(table: Table[State], fate: Fate) -> None:
    """The hero is down: the end of a mortal, and a setback for the enduring."""
    state = table.state
    if state.enduring:
        yield_room(table)
    table.emit(HeroFell(fate))
    if not state.enduring:
        table.end(Status.LOST, fate, state.hero.xp)
    if state.venture.progress is Progress.ACHIEVED:
        goal = state.dungeon.goal
        prize = goal.prize if goal.aim is Aim.FIND else None
        table.emit(GoalLost(goal.room, state.venture.rooms[goal.room].name, prize))
    clock.end(table, FOR_THE_FIGHT | HELPLESS | {Condition.WEAKENED})
    for henchman in list(state.henchmen.values()):
        table.emit(HenchmanLeft(henchman.key, henchman.name, Parting.DESERTED))
    if not state.refereed:
        setback = list(Setback)[table.roll(d(len(Setback)), purposes.SETBACK, streams.PERIL) - 1]
        suffer_setback(table, setback if setback_possible(state, setback) else Setback.LOST_TIME)


def setback_possible(state: State, setback: Setback) -> bool:
    return setback is not Setback.SECOND_TRY or not (state.venture.second_try_used or state.in_town)


def suffer_setback(table: Table[State], setback: Setback) -> None:
    state, hero, venture = table.state, table.state.hero, table.state.venture
    if setback is Setback.SECOND_TRY:
        table.emit(SetbackSuffered(setback, (hero.max_hit_points + 1) // 2, hero.unbanked_xp, ()))
        if state.underground:
            _start_again(table)
        return
    kept_xp = 0 if setback is Setback.CAPTURE else hero.unbanked_xp
    table.emit(SetbackSuffered(setback, 1, kept_xp, tuple(hero.spells)))
    if setback is Setback.CAPTURE:
        purse.spend_gold(table, hero.gold // 2, notes.RANSOM)
    elif setback is Setback.LOST_GEAR:
        for item in filter(None, (hero.weapon, hero.armour)):
            purse.lose_item(table, item)
    elif venture.open:
        end_adventure(table, won=False)
    if not state.in_town:
        come_home(table)
    if setback is Setback.LOST_TIME:
        clock.pass_turns(table, state.content.rules.days_lost * state.content.rules.turns_a_day)


def _start_again(table: Table[State]) -> None:
    entrance = table.state.venture.rooms[table.state.venture.entrance]
    if entrance.occupants:
        come_home(table)
    else:
        table.emit(RoomRevisited(entrance.key, entrance.name, None))
