"""The Dread spells. A caster uses its spells in order, and holds one that has no target."""

from collections.abc import Iterator

from lonehand.engine import D6, Square, Table
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content.board import ROOM_AT, on_board, share_area
from lonehand.rulesets.heroquest.content.cards import DreadSpellCard
from lonehand.rulesets.heroquest.events.belongings import ItemSpent, ItemUse
from lonehand.rulesets.heroquest.events.spells import DreadSpellCast, EffectBegan, MonsterEscaped
from lonehand.rulesets.heroquest.rules.combat import rouse_lurkers
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.rules.figures import can_target, place_monsters, vacant_near
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.rules.streams import ZARGON_DICE
from lonehand.rulesets.heroquest.rules.wounds import burn, roll_mind
from lonehand.rulesets.heroquest.rules.zargon.plans import prey
from lonehand.rulesets.heroquest.state import Figure, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster


def choose_spell(state: State, caster: Monster) -> tuple[DreadSpellCard, Hero] | None:
    if not (spells := state.secrets.spells.get(caster.key)):
        return None
    heroes = [hero for hero in prey(state, caster) if can_target(state, caster, hero)]
    fitting = (
        (state.content.dread_spells[s], h)
        for s in spells
        for h in heroes
        if _fits(state, caster, s, h)
    )
    return next(fitting, None)


def _fits(state: State, caster: Monster, spell: str, hero: Hero) -> bool:
    here, there = caster.square, hero.square
    match spell:
        case "cloud-of-dread":
            return share_area(here, there) and Effect.CLOUD_OF_DREAD not in hero.effects
        case "command" | "fear" | "sleep" | "tempest":
            return Effect.of(spell) not in hero.effects
        case "escape":
            return caster.key in state.secrets.refuges
        case "firestorm":
            return here in ROOM_AT and share_area(here, there)
        case "lightning-bolt":
            across, down = abs(there.x - here.x), abs(there.y - here.y)
            return not across or not down or across == down
        case "rust":
            return any(state.content.items[item].rusts for item in hero.items)
    return True


def cast_dread_spell(
    table: Table[State], caster: Monster, spell: DreadSpellCard, hero: Hero
) -> None:
    state = table.state
    table.emit(DreadSpellCast(caster.key, spell.key, hero.key))
    if spell.damage:
        for victim in _victims(state, caster, spell, hero):
            if isinstance(victim, Hero) or not state.content.monsters[victim.card].immune_to_spells:
                burn(table, victim.key, spell)
    elif spell.summons:
        _summon(table, caster, spell)
    elif spell.key == "escape":
        table.emit(MonsterEscaped(caster.key))
        dungeon_of(state).return_escaped(table)
    elif spell.key == "rust":
        metal = (
            state.content.items[item] for item in hero.items if state.content.items[item].rusts
        )
        best = max(metal, key=lambda card: (card.attack, card.price))
        table.emit(ItemSpent(hero.key, best.key, ItemUse.RUSTED))
    elif spell.key == "cloud-of-dread":
        for each in [h for h in state.party if _fits(state, caster, spell.key, h)]:
            _bewitch(table, each, Effect.CLOUD_OF_DREAD)
    else:
        _bewitch(table, hero, Effect.of(spell.key))
    rouse_lurkers(table)


def _victims(state: State, caster: Monster, spell: DreadSpellCard, hero: Hero) -> list[Figure]:
    others = [figure for figure in state.figures if figure.key != caster.key]
    if spell.key == "firestorm":
        return [figure for figure in others if share_area(figure.square, caster.square)]
    if spell.key == "lightning-bolt":
        bolt = _bolt(state, caster.square, hero.square)
        return [figure for square in bolt for figure in others if figure.square == square]
    return [hero]


def _bolt(state: State, start: Square, through: Square) -> Iterator[Square]:
    length = max(abs(through.x - start.x), abs(through.y - start.y))
    dx, dy = (through.x - start.x) // length, (through.y - start.y) // length
    square = Square(start.x + dx, start.y + dy)
    while on_board(square) and in_sight(state.terrain, start, square):
        yield square
        square = Square(square.x + dx, square.y + dy)


def _bewitch(table: Table[State], hero: Hero, effect: Effect) -> None:
    table.emit(EffectBegan(hero.key, effect))
    if effect not in (Effect.FEAR, Effect.TEMPEST):
        roll_mind(table, hero.key, effect)


def _summon(table: Table[State], caster: Monster, spell: DreadSpellCard) -> None:
    state, roll = table.state, table.roll(D6, words.summons_by(spell.key), ZARGON_DICE)
    called = next(row.monsters for row in spell.summons if roll <= row.up_to)
    cards = dungeon_of(state).figures_for(state, called)
    place_monsters(table, cards, vacant_near(state, caster.square))
