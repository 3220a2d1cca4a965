"""The Dread spells. A caster uses its spells in order, and holds one that has no target."""

from collections.abc import Iterator

from lonehand.engine import D6, Square, Table
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content.board import ROOM_AT, on_board, share_area
from lonehand.rulesets.heroquest.content.cards import DreadSpellCard
from lonehand.rulesets.heroquest.events.belongings import ItemSpent, ItemUse
from lonehand.rulesets.heroquest.events.spells import DreadSpellCast, EffectBegan, MonsterEscaped
from lonehand.rulesets.heroquest.odds.strike import mean_loss, spell_damage
from lonehand.rulesets.heroquest.rules.combat import rouse_lurkers
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.rules.figures import can_target, place_monsters, vacant_near
from lonehand.rulesets.heroquest.rules.immunity import resists
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.rules.streams import ZARGON_DICE
from lonehand.rulesets.heroquest.rules.wounds import burn, roll_mind
from lonehand.rulesets.heroquest.rules.zargon.plans import prey
from lonehand.rulesets.heroquest.rules.zargon.ruthless import best_prey
from lonehand.rulesets.heroquest.setup import ZargonKind
from lonehand.rulesets.heroquest.state import Figure, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster


def choose_spell(state: State, caster: Monster) -> tuple[DreadSpellCard, Hero] | None:
    if not (spells := state.secrets.spells.get(caster.key)):
        return None
    ruthless = state.options.zargon is ZargonKind.RUTHLESS
    heroes = (best_prey if ruthless else prey)(state, caster)
    heroes = [hero for hero in heroes if can_target(state, caster, hero)]
    for spell in (state.content.dread_spells[key] for key in spells):
        for hero in heroes:
            fits = _fits(state, caster, spell.key, hero)
            if fits and not (ruthless and _backfires(state, caster, spell, hero)):
                return spell, hero
    return None


def _backfires(state: State, caster: Monster, spell: DreadSpellCard, hero: Hero) -> bool:
    """Whether the monsters should expect to lose more Body by a spell than the heroes."""
    damage = spell_damage(spell.damage, spell.saves, state.content.rules.saves_from)
    victims = _victims(state, caster, spell, hero)
    return sum(mean_loss(damage, v.body) * (1 if isinstance(v, Hero) else -1) for v in victims) < 0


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
        best = max(metal, key=lambda card: (card.attack, card.price or 0))
        table.emit(ItemSpent(hero.key, best.key, ItemUse.RUSTED))
    elif spell.key == "cloud-of-dread":
        for each in [h for h in state.party if _fits(state, caster, spell.key, h)]:
            _bewitch(table, each, Effect.CLOUD_OF_DREAD)
    else:
        _bewitch(table, hero, Effect.of(spell.key))
    rouse_lurkers(table)


def _victims(state: State, caster: Monster, spell: DreadSpellCard, hero: Hero) -> list[Figure]:
    monsters = (m for m in state.monsters.values() if m.key != caster.key)
    others: list[Figure] = [*state.party]
    others += (m for m in monsters if not resists(state.content, state.wards, m))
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
