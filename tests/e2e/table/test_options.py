"""The options of a new game: names to pick from, files that are checked, and no work lost."""

from playwright.sync_api import expect

from lonehand.rulesets import RULESETS
from tests.e2e.table.tab import CODE, PHONE, QUEST, advance

DUNGEON = b'{"rects": [{"x": 1, "y": 0, "w": 3, "h": 3}], "doors": []}'
SYLPH = "heroes: {elf: {name: Sylph}}"


def file(content):
    return {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": content}


def from_a_file(tab, ruleset="heroquest"):
    tab.options(ruleset)
    tab.field("dungeon").select_option(label="From a file")
    return tab.dialog.locator(".report").first


def test_every_field_is_in_words_and_fits_a_phone(visit):
    tab = visit(**PHONE)
    for ruleset in RULESETS:
        tab.options(ruleset)
        tab.unfold()
        expect(tab.dialog).not_to_contain_text(CODE, use_inner_text=True)
        tab.check()
        tab.field("seed").scroll_into_view_if_needed()
        expect(tab.dialog.get_by_role("button", name="Close")).to_be_in_viewport()
        tab.click("Close")


def test_a_cancelled_chooser_and_a_corrected_file_keep_the_form(visit, client, tmp_path):
    quest = tmp_path / "quest.yaml"
    quest.write_text(QUEST.read_text().replace("goblin", "gobbler").replace("chest", "chess"))
    tab = visit()
    report = from_a_file(tab)
    tab.dialog.get_by_label("Name of the game").fill("Friday")
    tab.click("Start")
    expect(tab.refusal).to_have_text("Choose a file first.")

    tab.field("questFile").dispatch_event("cancel", {"bubbles": True})
    tab.field("questFile").set_input_files(quest)
    expect(report.locator(".mistakes li")).to_contain_text(["Line 8", "gobbler"])
    # A browser tells of the same file again only if the input has let go of it.
    expect(tab.field("questFile")).to_have_value("")
    tab.check()
    tab.click("Start")
    expect(tab.refusal).to_contain_text("Put the file right")

    quest.write_text(QUEST.read_text())
    tab.field("questFile").set_input_files(quest)
    expect(report).to_contain_text("No mistakes.")
    tab.page.keyboard.press("Escape")
    tab.options("heroquest")
    tab.click("Start")

    game = client.game(tab.game_id)
    assert (game.name, game.view.quest_name) == ("Friday", "The Guardroom")


def test_a_quest_file_is_read_as_editors_save_it_or_is_refused_plainly(visit):
    text = QUEST.read_text().replace("\n", "\r\n")
    tab = visit()
    report = from_a_file(tab)

    for encoding in ("utf-8-sig", "utf-16"):
        title = f"Château {encoding}"
        saved = text.replace("The Guardroom", title).encode(encoding)
        tab.field("questFile").set_input_files(file(saved))
        expect(report.locator("cite")).to_have_text(title)

    tab.field("questFile").set_input_files(file("name: Château".encode("cp1252")))
    expect(report).to_contain_text("Save the file as UTF-8.")
    tab.field("questFile").set_input_files(file(b"#" * 300_000))
    expect(report).to_contain_text("at most 256 KB")


def test_a_converted_file_shows_its_summary(visit):
    tab = visit()
    report = from_a_file(tab, "solo-heroes")

    tab.field("adventureFile").set_input_files(file(DUNGEON))

    expect(report.locator(".conversion")).to_contain_text("The file has no goal")


def test_a_preset_keeps_what_was_typed_and_chosen_and_says_so(visit, client):
    tab = visit()
    from_a_file(tab, "solo-heroes")
    tab.field("adventureFile").set_input_files(file(DUNGEON))
    tab.dialog.get_by_label("Hero's name").fill("Conan")

    tab.click("With a referee")
    expect(tab.dialog.locator(".kept")).to_contain_text("Kept as you set it: Adventure.")
    tab.click("A spellcaster")
    tab.click("Start")

    view = client.game(tab.game_id).view
    assert (view.hero.name, view.hero.hero_class, view.hero.level) == ("Conan", "MAGIC_USER", 5)
    assert view.import_summary


def test_a_presets_own_value_can_be_taken_after_all(visit):
    tab = visit()
    from_a_file(tab)
    tab.click("A written quest")

    tab.click("Use the ready-made options")

    expect(tab.field("dungeon")).to_have_value("the-drowned-bell")


def test_only_what_would_be_accepted_is_offered(visit, client):
    tab = visit()
    tab.options("heroquest")
    tab.click("A short game")
    second = tab.dialog.locator('[name="party.hero"]').last
    expect(second.locator("option:enabled")).to_have_text(["Dwarf", "Elf", "Wizard"])

    tab.field("dungeon").select_option(label="Hansinger's Dungeon")
    tab.field("dice").select_option(label="Rolled for you, in a strict game")

    expect(tab.field("rooms")).to_have_count(0)
    tab.click("Start")
    game = client.game(tab.game_id)
    assert (game.mode, game.view.quest_name) == ("STRICT", "Hansinger's Dungeon")


def test_pasted_house_rules_change_the_form_and_the_game_has_table_dice(visit, client):
    tab = visit()
    tab.options("heroquest")
    tab.field("dice").select_option("TABLE")
    tab.click("Paste text")

    tab.field("houseRules.text").fill("heroes: 3")
    tab.click("Start")
    expect(tab.refusal).to_contain_text("Put the file right")
    tab.field("houseRules.text").fill(SYLPH)
    tab.add("party")
    tab.field("party.hero").select_option(label="Sylph")
    tab.click("Start")

    game = client.game(tab.game_id)
    assert (game.dice, [hero.name for hero in game.view.heroes]) == ("TABLE", ["Sylph"])


def test_the_next_quest_keeps_the_party_own_dice_and_every_option(visit, client):
    setup = {"heroes": ["elf"], "questFile": QUEST.read_text(), "houseRules": SYLPH}
    setup |= {"zargon": "RUTHLESS", "stats": "CLASSIC", "dreadClock": False}
    won = client.heroquest.create(dice="OWN", setup=setup)
    won.act({"type": "correctGold", "hero": "elf", "amount": 7})
    won.act({"type": "meetGoal"})
    advance(won, lambda game: not game.active)
    tab = visit(won)

    tab.click("Next quest")
    tab.reaches(0)

    sequel = client.game(tab.game_id)
    [hero], options = sequel.view.heroes, sequel.view.quest_options
    assert (sequel.continues, sequel.dice, hero.name, hero.gold) == (won.id, "OWN", "Sylph", 7)
    assert (options.zargon, options.stats, options.dread_clock) == ("RUTHLESS", "CLASSIC", False)

    tab.page.go_back()
    tab.click("Next quest")
    tab.reaches(0)
    assert tab.game_id == sequel.id
    tab.forgive("closed before the connection")


def test_the_party_goes_on_to_a_quest_from_a_file_with_a_new_hero_for_the_dead(visit, client):
    setup = {"heroes": ["elf", "dwarf"], "zargon": "RUTHLESS"}
    over = client.heroquest.create(dice="OWN", setup=setup)
    over.act({"type": "correctGold", "hero": "elf", "amount": 7})
    over.act({"type": "removeFigure", "figure": "dwarf"})
    over.act("leave")
    tab = visit(over, **PHONE)

    tab.click("Change the quest or party")
    tab.field("dungeon").select_option(label="From a file")
    tab.field("questFile").set_input_files(QUEST)
    tab.add("heroes")
    tab.dialog.locator("select[name=heroes]").last.select_option(label="Wizard")
    tab.check()
    tab.click("Start")
    tab.reaches(0)

    sequel = client.game(tab.game_id)
    view = sequel.view
    assert [(hero.key, hero.gold) for hero in view.heroes] == [("elf", 7), ("wizard", 0)]
    assert (sequel.continues, sequel.dice, view.quest_name) == (over.id, "OWN", "The Guardroom")
    assert view.quest_options.zargon == "RUTHLESS"
