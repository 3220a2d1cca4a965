"""Two phones beside a board, each on a replica of its own."""

from lonehand_sdk import Client
from tests.faults.sites import Site

PARTIES = (["barbarian", "dwarf"], ["elf", "wizard"])


def play_until(game, phones, stop=lambda phone: False):
    """Each phone takes its own hints and rolls its own dice. Gives the phone that was stopped."""
    while True:
        for phone in phones:
            phone.refresh()
            while phone.active and phone.prompt.seat in phone.seats:
                if stop(phone):
                    return phone
                if roll := phone.pending_roll:
                    phone.roll(
                        [roll.faces[-1 if roll.die == "d6" else 0], *[None] * (roll.count - 1)]
                    )
                else:
                    phone.act(phone.hint().choice)
            if not phone.active:
                game.refresh()
                return None


def is_defending(phone):
    return phone.pending_roll and "defence" in phone.pending_roll.purpose


def test_two_phones_play_a_campaign_though_a_replica_is_killed_during_a_pause(store):
    with Site(store.url, rate_limits=False) as site, Client(site.url) as owner:
        first = owner.heroquest.create(seed="one", dice="TABLE", setup={"rooms": 2})
        tokens = [first.share("PLAY", seats=seats, label=seats[0]).token for seats in PARTIES]

        def phones(game):
            clients = (Client(r.url, token=t) for r, t in zip(site.replicas, tokens, strict=True))
            return [site.enter_context(client).game(game.id) for client in clients]

        defender = play_until(first, phones(first), stop=is_defending)
        place = PARTIES.index(defender.seats)
        site.replicas[place].kill()
        site.replace(place)
        assert phones(first)[place].pending_roll == defender.pending_roll
        play_until(first, phones(first))

        second = owner.heroquest.create(seed="two", continues=first.id)
        assert [each.id for each in phones(first)[0].campaign()] == [first.id, second.id]
        assert [(h.key, h.items) for h in second.view.heroes] == [
            (member.hero, list(member.items)) for member in first.view.next_party
        ]
        play_until(second, phones(second))

        for game in (first, second):
            assert game.status == "WON"
            assert owner.import_game(game.export()).provenance.verified
            rolls = [entry for entry in game.log() if entry.kind == "ROLL"]
            assert {entry.by.label for entry in rolls} == {"barbarian", "elf"}
        for entry in rolls:
            assert second.at(entry.version - 1).pending_roll.seat in entry.by.seats
