"""Several devices at one game, and one player on several devices."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.e2e.table.tab import PHONE, QUEST


def on_the_network(url):
    return url.replace("127.0.0.1", "table.test")


def test_a_round_of_heroquest_on_two_phones_and_a_shared_screen(visit, client):
    setup = {"heroes": ["barbarian", "elf"], "questFile": QUEST.read_text()}
    game = client.heroquest.create(seed="table", setup=setup, dice="TABLE")
    game.act({"type": "correctSquare", "figure": "elf", "x": 4, "y": 2})
    host = visit(game)
    host.reaches(1)
    host.click("Invite")
    host.click("Barbarian")
    host.dialog.get_by_label("Their name").fill("Ann")
    host.click("Make a link")
    expect(host.dialog).to_contain_text("opens only on this computer")
    expect(host.page.locator(".qr")).to_have_count(0)
    host.dialog.get_by_label("This computer's address").fill("table.test")
    scanned = host.scan()
    host.click("Close")
    url = on_the_network(host.url)
    ann = visit(scanned, url=url, token=None, **PHONE)
    bob = visit(host.invite("A player", "Elf", name="Bob"), url=url, token=None, **PHONE)
    host.tool("Use as a shared screen")

    def all_reach(version):
        for tab in (ann, bob, host):
            tab.reaches(version)

    all_reach(1)
    expect(bob.page.get_by_text("It is another player's turn.")).to_be_visible()
    for idle in (bob, host):
        expect(idle.page.locator(".choice, .spot")).to_have_count(0)
    ann.choose("rollMovement")
    all_reach(2)
    expect(bob.page.get_by_text("This roll is another player's.")).to_be_visible()
    expect(host.prompt).to_contain_text("Roll 2 d6")
    expect(host.dice).to_have_count(0)
    ann.roll(6, 5)
    all_reach(3)
    expect(host.page.locator(".recap .die")).to_have_count(2)
    ann.choose("endTurn")
    all_reach(4)
    game.refresh()
    bob.choose(next(choice.key for choice in game.choices if choice.kind == "openDoor"))
    all_reach(5)
    bob.choose("endTurn")
    all_reach(6)

    game.refresh()
    assert game.pending_roll.seat == "elf"
    [to] = [e.path[-1] for e in game.pending_roll.events if getattr(e, "path", None)]
    for tab in (ann, bob, host):
        expect(tab.page.locator(f'.figure[data-at="{to.x},{to.y}"]')).to_contain_text("Snore")
        expect(tab.page.locator(".recap")).to_contain_text("Sergeant Snore")
        tab.check()
    bob.roll("WHITE_SHIELD", "WHITE_SHIELD")
    all_reach(7)
    expect(ann.page.locator("[data-choice=rollMovement]")).to_be_visible()
    expect(host.log.locator("h3").first).to_have_text("Bob")
    makers = [entry.by.label for entry in game.log(1)]
    assert makers == ["Ann"] * 3 + ["Bob"] * 3

    game.refresh()
    game.act({"type": "meetGoal"})
    game.act("resign")
    sequel = client.heroquest.create(continues=game.id)
    ann.press(ann.page.get_by_role("link", name="Go on to the next quest"))
    for tab in (ann, host):
        tab.reaches(0)
        assert tab.game_id == sequel.id


def test_an_invitations_token_is_in_no_address_and_its_game_is_found_again(visit, client):
    tab = visit(client.solo_heroes.create(setup={"playStyle": "REFEREED"}, name="Moira's"))
    link = tab.invite("A referee")
    [token] = parse_qs(urlsplit(link).fragment)["token"]
    referee, asked = visit("about:blank", token=None), []
    referee.page.on("request", lambda request: asked.append(request.url))
    referee.page.on("websocket", lambda socket: asked.append(socket.url))

    referee.page.goto(link)
    referee.reaches(0)
    assert token not in referee.page.url
    referee.page.get_by_role("link", name="Lonehand: all games").click()
    referee.page.get_by_role("link", name="Moira's").click()
    referee.choose("passTime")

    tab.reaches(1)
    assert client.token not in link
    assert not any(token in url for url in asked)


def test_a_watcher_cannot_play_and_a_revoked_link_is_never_offered(visit, client):
    game = client.hinterlands.create()
    tab = visit(game)
    watcher = visit(tab.watch_link(), token=None)
    watcher.reaches(0)
    expect(watcher.page.locator(".spot, .choice, .typed")).to_have_count(0)
    expect(watcher.page.locator(".tool:visible")).to_have_text(["More"])
    tab.invite("A player", name="Ann")

    tab.click("Invite")
    tab.dialog.locator("li", has_text="A watcher").get_by_text("Revoke").click()
    expect(watcher.refusal).to_have_text("That link has been revoked.")
    expect(watcher.page.locator(".live")).to_have_count(0)
    expect(tab.dialog.locator("li span")).to_have_text(["Ann: A player"])

    game.revoke_share(*game.shares())
    tab.click("Show the link")
    expect(tab.refusal).to_have_text("That link has been revoked.")
    expect(tab.dialog.locator("li, .link")).to_have_count(0)


def test_a_phone_is_linked_by_a_code_that_works_once(visit, client, server):
    client.hinterlands.create(name="From the laptop")
    url = on_the_network(server.url)
    laptop = visit(url=url)
    laptop.page.locator(".offer").first.wait_for()
    laptop.click("Devices")
    laptop.click("Link another device to these games")
    link = laptop.scan()

    phone = visit(link, url=url, token=None, **PHONE)
    phone.dialog.wait_for()
    assert "code" not in phone.page.url
    phone.click("Link this device")
    expect(phone.page.locator(".saved b")).to_have_text("From the laptop")

    phone.page.goto(link)
    phone.dialog.wait_for()
    phone.click("Link this device")
    expect(phone.refusal).to_contain_text("code")


def test_pasting_a_token_hides_no_game_and_can_be_taken_back(visit, client):
    client.hinterlands.create(name="From the laptop")
    tab = visit(token="of-another-service")
    tab.page.locator(".offer[data-ruleset=solo-heroes]").get_by_text("Play", exact=True).click()
    tab.reaches(0)
    tab.page.go_back()
    games = tab.page.locator(".saved b")
    games.wait_for()

    tab.click("Devices")
    tab.click("Enter a code from another device")
    tab.field("code").fill(f" {client.token} ")
    tab.click("Link this device")

    expect(games).to_have_text(["From the laptop", "Solo Heroes"])
    tab.page.reload()
    games.last.click()
    tab.reaches(0)
    tab.page.go_back()
    tab.click("Play as this player")
    expect(games).to_have_text(["Solo Heroes", "From the laptop"])
    assert "of-another-service" in tab.page.evaluate("localStorage['lonehand.tokens']")
