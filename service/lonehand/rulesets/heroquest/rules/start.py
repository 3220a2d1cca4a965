"""Setting up a quest."""

from msgspec.structs import replace

from lonehand.engine import Invalid, Square, Table, counted, suggest
from lonehand.rulesets.heroquest.content.cards import (
    DREAD_SPELLS,
    HEROES,
    ITEMS,
    MONSTERS,
    SPELLS,
    TREASURE,
    Element,
)
from lonehand.rulesets.heroquest.rules.dungeons import DUNGEONS
from lonehand.rulesets.heroquest.events.belongings import ArmouryOpened
from lonehand.rulesets.heroquest.events.hidden import QuestHidden, VillainChosen
from lonehand.rulesets.heroquest.events.turns import HeroEntered, QuestBegan
from lonehand.rulesets.heroquest.words import subject
from lonehand.rulesets.heroquest.formats.quests import SHIPPED, Quest, read_quest
from lonehand.rulesets.heroquest.rules.exploring import explore
from lonehand.rulesets.heroquest.rules.gear import offer_purchases
from lonehand.rulesets.heroquest.rules.turns import play_on
from lonehand.rulesets.heroquest.setup import (
    MOST_ITEMS,
    DungeonKind,
    Options,
    PartyMember,
    Setup,
    Villain,
    ZargonKind,
)
from lonehand.rulesets.heroquest.state import State

_ELF_PREFERS = (Element.EARTH, Element.WATER, Element.FIRE, Element.AIR)
_WIZARD_PREFERS = (Element.FIRE, Element.WATER, Element.EARTH, Element.AIR)


def start(table: Table[State], setup: Setup) -> None:
    state, quest = table.state, _quest(setup)
    options, party = _options(setup, quest), _party(setup, quest)
    dungeon, elements = DUNGEONS[options.dungeon], _share_elements(party)
    deck = tuple(card.key for card in TREASURE.values() for _ in range(card.count))
    title, objective = dungeon.briefing(quest)
    table.emit(QuestBegan(title, options, objective, deck))
    if quest:
        table.emit(QuestHidden(quest))
    if setup.villain:
        table.emit(VillainChosen(_villain(setup.villain)))
    for member, square in zip(party, dungeon.prepare(table), strict=False):
        table.emit(_entrance(member, square, elements[member.hero]))
    for hero in state.party:
        explore(table, hero, hero.square)
    if setup.armoury or (setup.armoury is None and any(offer_purchases(state))):
        table.emit(ArmouryOpened())
    play_on(table)


def _quest(setup: Setup) -> Quest | None:
    if setup.quest is not None and setup.quest_file is not None:
        raise Invalid("Give either quest or questFile, not both.", field="setup.quest")
    if setup.quest_file is not None:
        return read_quest(setup.quest_file, "setup.questFile")
    if setup.quest is not None and setup.quest not in SHIPPED:
        advice = suggest(setup.quest, SHIPPED)
        raise Invalid(f"There is no quest {setup.quest!r}.{advice}", field="setup.quest")
    return None if setup.quest is None else SHIPPED[setup.quest]


def _options(setup: Setup, quest: Quest | None) -> Options:
    dungeon = setup.dungeon or (DungeonKind.WRITTEN if quest else DungeonKind.ROOM_TABLE)
    if (dungeon is DungeonKind.WRITTEN) != (quest is not None):
        message = "A WRITTEN dungeon, and no other, takes quest or questFile."
        raise Invalid(message, field="setup.dungeon")
    for name in ("rooms", "villain"):
        if getattr(setup, name) and dungeon is not DungeonKind.ROOM_TABLE:
            raise Invalid(f"Only a ROOM_TABLE dungeon takes {name}.", field=f"setup.{name}")
    hansinger = dungeon is DungeonKind.HANSINGER
    return Options(
        dungeon=dungeon,
        zargon=setup.zargon or (ZargonKind.RUTHLESS if hansinger else ZargonKind.PRIORITY),
        dread_clock=not hansinger if setup.dread_clock is None else setup.dread_clock,
        stats=setup.stats,
        rooms=setup.rooms,
    )


def _party(setup: Setup, quest: Quest | None) -> list[PartyMember]:
    if setup.heroes and setup.party:
        raise Invalid("Give either heroes or party, not both.", field="setup.heroes")
    place = "setup.party" if setup.party else "setup.heroes"
    fresh = setup.heroes or (quest.heroes if quest else ()) or tuple(HEROES)
    party = [
        replace(member, hero=HEROES.find(member.hero, place).key)
        for member in setup.party or [PartyMember(hero) for hero in fresh]
    ]
    if len({member.hero for member in party}) < len(party):
        raise Invalid("The box holds one of each hero.", field=place)
    if sum(len(member.items or ()) for member in party) > MOST_ITEMS:
        raise Invalid(f"A party carries at most {MOST_ITEMS} items.", field=place)
    return party


def _share_elements(party: list[PartyMember]) -> dict[str, tuple[Element, ...]]:
    """Those who named their elements have them. Then the Elf picks, and the Wizard after."""
    shares = {member.hero: member.elements or () for member in party}
    for hero, named in shares.items():
        if named and len(named) != HEROES[hero].elements:
            wanted = counted(HEROES[hero].elements, "element")
            raise Invalid(f"{subject(hero)} takes {wanted} of spells.", field="setup.party")
    taken = [element for named in shares.values() for element in named]
    if len(set(taken)) < len(taken):
        raise Invalid("Each element of spells can be taken only once.", field="setup.party")
    for hero, prefers in (("elf", _ELF_PREFERS), ("wizard", _WIZARD_PREFERS)):
        if shares.get(hero) == ():
            shares[hero] = tuple(e for e in prefers if e not in taken)[: HEROES[hero].elements]
            taken += shares[hero]
    return shares


def _entrance(member: PartyMember, square: Square, elements: tuple[Element, ...]) -> HeroEntered:
    card = HEROES[member.hero]
    items = (card.weapon,) if member.items is None else member.items
    return HeroEntered(
        hero=card.key,
        name=member.name or card.name,
        square=square,
        body=card.body,
        mind=card.mind,
        gold=member.gold,
        items=tuple(ITEMS.find(item, "setup.party").key for item in items),
        spell_elements=elements,
        spells=tuple(spell.key for spell in SPELLS.values() if spell.element in elements),
    )


def _villain(villain: Villain) -> Villain:
    spells = tuple(DREAD_SPELLS.find(spell, "setup.villain.spells").key for spell in villain.spells)
    if "escape" in spells:
        raise Invalid("A random dungeon has nowhere to Escape to.", field="setup.villain.spells")
    card = MONSTERS.find(villain.monster, "setup.villain.monster")
    return replace(villain, monster=card.key, spells=spells)
