"""Setting up a quest."""

from msgspec.structs import replace

from lonehand.engine import Invalid, Square, Table, _, capitalised, ngettext, suggest
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import Element
from lonehand.rulesets.heroquest.events.belongings import ArmouryOpened
from lonehand.rulesets.heroquest.events.hidden import QuestHidden, VillainChosen
from lonehand.rulesets.heroquest.events.turns import HeroEntered, QuestBegan
from lonehand.rulesets.heroquest.formats.quests import SHIPPED, Quest, read_quest, shipped_quest
from lonehand.rulesets.heroquest.rules.armoury import can_buy_anything
from lonehand.rulesets.heroquest.rules.dungeons import DUNGEONS
from lonehand.rulesets.heroquest.rules.exploring import explore
from lonehand.rulesets.heroquest.rules.flow import play_on
from lonehand.rulesets.heroquest.setup import (
    FULL_PARTY,
    MOST_ITEMS,
    DungeonKind,
    Options,
    PartyMember,
    Setup,
    Villain,
    ZargonKind,
)
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.words import name_of

_ELF_PREFERS = (Element.EARTH, Element.WATER, Element.FIRE, Element.AIR)
_WIZARD_PREFERS = (Element.FIRE, Element.WATER, Element.EARTH, Element.AIR)


def start(table: Table[State], setup: Setup) -> None:
    state, content = table.state, table.state.content
    quest = _quest(content, setup)
    options, party = _options(setup, quest), _party(content, setup, quest)
    dungeon, elements = DUNGEONS[options.dungeon], _share_elements(content, party)
    deck = tuple(
        card.key for card in content.treasure_cards.values() for _copy in range(card.count)
    )
    title, objective = dungeon.briefing(quest)
    table.emit(QuestBegan(title, options, objective, deck))
    if quest:
        table.emit(QuestHidden(quest))
    if setup.villain:
        table.emit(VillainChosen(_villain(content, setup.villain)))
    for member, square in zip(party, dungeon.prepare(table), strict=False):
        table.emit(_entrance(content, member, square, elements[member.hero]))
    for hero in state.party:
        explore(table, hero, hero.square)
    if setup.armoury or (setup.armoury is None and can_buy_anything(state)):
        table.emit(ArmouryOpened())
    play_on(table)


def _quest(content: Content, setup: Setup) -> Quest | None:
    if setup.quest is not None and setup.quest_file is not None:
        message = _("Give either quest or questFile, not both.")
        raise Invalid(message, key="quest-given-twice", field="setup.quest")
    if setup.quest_file is not None:
        return read_quest(content, setup.quest_file, "setup.questFile")
    if setup.quest is not None and setup.quest not in SHIPPED:
        message = _("There is no quest {key!r}.", key=setup.quest) + suggest(setup.quest, SHIPPED)
        raise Invalid(message, key="no-such-quest", field="setup.quest")
    return None if setup.quest is None else shipped_quest(content, setup.quest)


def _options(setup: Setup, quest: Quest | None) -> Options:
    dungeon = setup.dungeon or (DungeonKind.WRITTEN if quest else DungeonKind.ROOM_TABLE)
    if (dungeon is DungeonKind.WRITTEN) != (quest is not None):
        message = _("A WRITTEN dungeon, and no other, takes quest or questFile.")
        raise Invalid(message, key="quest-needs-written-dungeon", field="setup.dungeon")
    for name in ("rooms", "villain"):
        if getattr(setup, name) and dungeon is not DungeonKind.ROOM_TABLE:
            message = _("Only a ROOM_TABLE dungeon takes {option}.", option=name)
            raise Invalid(message, key="only-for-the-room-table", field=f"setup.{name}")
    hansinger = dungeon is DungeonKind.HANSINGER
    return Options(
        dungeon=dungeon,
        zargon=setup.zargon or (ZargonKind.RUTHLESS if hansinger else ZargonKind.PRIORITY),
        dread_clock=not hansinger if setup.dread_clock is None else setup.dread_clock,
        stats=setup.stats,
        rooms=setup.rooms,
    )


def _party(content: Content, setup: Setup, quest: Quest | None) -> list[PartyMember]:
    if setup.heroes and setup.party:
        message = _("Give either heroes or party, not both.")
        raise Invalid(message, key="party-given-twice", field="setup.heroes")
    place = "setup.party" if setup.party else "setup.heroes"
    fresh = setup.heroes or (quest.heroes if quest else ()) or [*content.heroes][:FULL_PARTY]
    party = [
        replace(member, hero=content.hero_names.find(member.hero, place).key)
        for member in setup.party or [PartyMember(hero) for hero in fresh]
    ]
    if len({member.hero for member in party}) < len(party):
        message = _("The box holds one of each hero.")
        raise Invalid(message, key="hero-given-twice", field=place)
    if sum(len(member.items or ()) for member in party) > MOST_ITEMS:
        message = _("A party carries at most {most} items.", most=MOST_ITEMS)
        raise Invalid(message, key="too-many-items", field=place)
    return party


def _share_elements(content: Content, party: list[PartyMember]) -> dict[str, tuple[Element, ...]]:
    """Those who named their elements have them. Then the Elf picks, and the Wizard after.

    Two heroes share an element only if house rules leave too few to go round.
    """
    shares = {member.hero: member.elements or () for member in party}
    for hero, named in shares.items():
        if named and len(named) != content.heroes[hero].elements:
            message = ngettext(
                "{hero} takes {count} element of spells.",
                "{hero} takes {count} elements of spells.",
                content.heroes[hero].elements,
                hero=name_of(content, hero),
            )
            raise Invalid(capitalised(message), key="wrong-number-of-elements", field="setup.party")
    taken = [element for named in shares.values() for element in named]
    wanted = sum(content.heroes[hero].elements for hero in shares)
    rivals = [taken] if wanted <= len(Element) else [list(named) for named in shares.values()]
    if any(len(set(named)) < len(named) for named in rivals):
        message = _("Each element of spells can be taken only once.")
        raise Invalid(message, key="element-taken-twice", field="setup.party")
    for hero, card in content.heroes.items():
        if shares.get(hero) == ():
            prefers = _ELF_PREFERS if hero == "elf" else _WIZARD_PREFERS
            shares[hero] = tuple(sorted(prefers, key=taken.count))[: card.elements]
            taken += shares[hero]
    return shares


def _entrance(
    content: Content, member: PartyMember, square: Square, elements: tuple[Element, ...]
) -> HeroEntered:
    card = content.heroes[member.hero]
    items = (card.weapon,) if member.items is None else member.items
    name = member.name or card.name
    return HeroEntered(
        hero=card.key,
        name=name if name != card.name else words.sheet_name(card.key),
        square=square,
        body=card.body,
        mind=card.mind,
        gold=member.gold,
        items=tuple(content.item_names.find(item, "setup.party").key for item in items),
        spell_elements=elements,
        spells=tuple(spell.key for spell in content.spells.values() if spell.element in elements),
    )


def _villain(content: Content, villain: Villain) -> Villain:
    spells = tuple(
        content.dread_spell_names.find(spell, "setup.villain.spells").key
        for spell in villain.spells
    )
    if "escape" in spells:
        message = _("A random dungeon has nowhere to Escape to.")
        raise Invalid(message, key="nowhere-to-escape-to", field="setup.villain.spells")
    card = content.monster_names.find(villain.monster, "setup.villain.monster")
    return replace(villain, monster=card.key, spells=spells)
