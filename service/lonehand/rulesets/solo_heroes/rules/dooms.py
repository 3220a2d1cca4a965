"""The fourth core rule: Defy Death."""

from lonehand.engine import N_, Choice, Objection, Table, _, offer, rule
from lonehand.rulesets.solo_heroes.actions import AcceptDoom, DefyDeath
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.dungeon import Way
from lonehand.rulesets.solo_heroes.content.monsters import Effect
from lonehand.rulesets.solo_heroes.events.adventure import ObstacleLeft
from lonehand.rulesets.solo_heroes.events.belongings import SpellForgotten
from lonehand.rulesets.solo_heroes.events.delve import DoorUnfastened
from lonehand.rulesets.solo_heroes.events.fight import FoeMarked
from lonehand.rulesets.solo_heroes.events.hero import DeathDefied, DoomSettled, Fate, LevelDrained
from lonehand.rulesets.solo_heroes.events.meeting import Ending
from lonehand.rulesets.solo_heroes.rules import clock, rooms, streams
from lonehand.rulesets.solo_heroes.rules.combat import escape_chance, find_foe
from lonehand.rulesets.solo_heroes.rules.damage import roll_damage
from lonehand.rulesets.solo_heroes.rules.decisions import Decision, decision
from lonehand.rulesets.solo_heroes.rules.harm import Fell
from lonehand.rulesets.solo_heroes.rules.rounds import end_encounter, finish_round
from lonehand.rulesets.solo_heroes.rules.sheet import defiance_chance, defiance_dice, spells_fit
from lonehand.rulesets.solo_heroes.rules.tables import probability
from lonehand.rulesets.solo_heroes.state import OBSTACLE, Doom, Mark, State
from lonehand.rulesets.solo_heroes.words import notes, purposes

_HELPLESSNESS = {
    Effect.PARALYSIS: Condition.PARALYSED,
    Effect.FEAR: Condition.PARALYSED,
    Effect.CHARM: Condition.CHARMED,
}
_FATES = {
    Effect.POISON: Fate.POISONED,
    Effect.PETRIFY: Fate.PETRIFIED,
    Effect.DRAIN: Fate.DRAINED,
    **dict.fromkeys(_HELPLESSNESS, Fate.HELPLESS),
}


def fatal(state: State, doom: Doom) -> bool:
    """Whether a doom would bring the hero down at once."""
    if doom.effect in _HELPLESSNESS:
        return not state.helpers
    if doom.effect is Effect.DRAIN:
        return doom.levels >= state.hero.level
    return doom.effect is not Effect.SWALLOW or not find_foe(state, doom.foe)


def _defy(table: Table[State]) -> bool:
    """Pay a converted die for each level. A cost that would kill leaves 1 hit point, and fails."""
    hero = table.state.hero
    dice = defiance_dice(table.state.content, hero.level, hero.defiances)
    cost = roll_damage(table, dice, purposes.DEFYING_DEATH, streams.DEFIANCE)
    left = hero.hit_points - cost.points
    table.emit(DeathDefied(cost, left > 0, max(1, left), hero.defiances + 1))
    return left > 0


def _cannot_defy_death(state: State, action: DefyDeath) -> Objection | None:
    if decision(state) is Decision.OBSTACLE:
        if action.aimed_at == OBSTACLE:
            return None
        return Objection("aim-at-the-obstacle", _("Aim it at {obstacle!r}.", obstacle=OBSTACLE))
    if decision(state) is Decision.EXPLORING:
        exit = state.venture.exit_here(action.aimed_at)
        if exit and exit.way is Way.SEALED:
            return None
        return Objection("aim-at-a-sealed-door", _("Aim it at a sealed door of this room."))
    if action.aimed_at:
        return Objection("no-barrier", _("There is no barrier to aim it at now."))
    if decision(state) is Decision.ENCOUNTER and escape_chance(state) == 1:
        return Objection(
            "flight-is-certain", _("This fight is not inescapable: you can simply flee.")
        )
    return None


def _offer_defy_death(state: State, action: DefyDeath) -> Choice:
    hero = state.hero
    dice = defiance_dice(state.content, hero.level, hero.defiances)
    if state.dooms:
        label = _("Defy Death to escape it ({dice})", dice=dice)
    elif state.encounter:
        label = _("Defy Death to escape the fight ({dice})", dice=dice)
    elif state.venture.obstacle:
        label = _("Defy Death to get past ({dice})", dice=dice)
    else:
        label = _(
            "Defy Death to open {exit} ({dice})",
            exit=rooms.exit_name(state, action.aimed_at or ""),
            dice=dice,
        )
    chance = probability(
        defiance_chance(state.content, hero.level, hero.defiances, hero.hit_points)
    )
    return offer(action, label, N_("Defy Death"), target=action.aimed_at, chance=chance)


@rule(
    Decision.DOOM,
    Decision.ENCOUNTER,
    Decision.EXPLORING,
    Decision.OBSTACLE,
    unless=_cannot_defy_death,
    offer=_offer_defy_death,
)
def defy_death(table: Table[State], action: DefyDeath) -> None:
    """The hero can pay hit points to escape a doom, a hopeless fight or a barrier."""
    state = table.state
    if state.dooms:
        _settle(table, escaped=_defy(table))
    elif state.encounter:
        _escape_fight(table)
    elif obstacle := state.venture.obstacle:
        table.emit(ObstacleLeft(obstacle.name, _defy(table)))
    else:
        if _defy(table):
            table.emit(DoorUnfastened(action.aimed_at or "", notes.DESPERATE_EFFORT))
        rooms.spend_turns(table)


def _escape_fight(table: Table[State]) -> None:
    fight = table.state.fight
    if _defy(table):
        end_encounter(table, Ending.ESCAPED)
    elif fight.round:
        finish_round(table, fleeing=True)


def _offer_accept_doom(state: State, action: AcceptDoom) -> Choice:
    final = fatal(state, state.dooms[0]) and not state.enduring
    return offer(action, _("Accept it"), N_("Defy Death"), concedes=final)


@rule(Decision.DOOM, offer=_offer_accept_doom)
def accept_doom(table: Table[State], action: AcceptDoom) -> None:
    """A doom that is not defied takes its course."""
    _settle(table, escaped=False)


def _settle(table: Table[State], *, escaped: bool) -> None:
    state, doom = table.state, table.state.dooms[0]
    table.emit(DoomSettled(doom, escaped))
    if escaped:
        return
    if fatal(state, doom):
        raise Fell(_FATES.get(doom.effect, Fate.SLAIN))
    if doom.effect is Effect.DRAIN:
        for _level in range(doom.levels):
            _drain(table)
        return
    if doom.effect in _HELPLESSNESS:
        clock.gain(table, _HELPLESSNESS[doom.effect])
    elif foe := find_foe(state, doom.foe):
        table.emit(FoeMarked(foe.key, foe.name, Mark.GORGED))
        clock.gain(table, Condition.SWALLOWED)
    # Nobody can be paralysed or swallowed twice over, so there is nothing more to defy.
    for repeat in [later for later in state.dooms if later.effect is doom.effect]:
        table.emit(DoomSettled(repeat, False))


def _drain(table: Table[State]) -> None:
    """A level goes, with its share of hit points. XP falls to the middle of the level below."""
    content, hero = table.state.content, table.state.hero
    level, most = hero.level - 1, hero.max_hit_points - hero.max_hit_points // hero.level
    xp = (hero.rules(content).xp[level - 1] + hero.rules(content).xp[level]) // 2
    table.emit(LevelDrained(level, min(hero.hit_points, most), most, xp))
    kept: list[str] = []
    for spell in hero.prepared:
        if spells_fit(content, hero, [*kept, spell]):
            kept.append(spell)
        else:
            table.emit(SpellForgotten(spell))
