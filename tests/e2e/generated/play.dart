/// Plays each game to its end by its hints, and prints all that it converts.
library;

import 'dart:convert';

import 'package:openapi/api.dart';

/// Takes the service's address and a player's token.
Future<void> main(List<String> args) async {
  final bearer = HttpBearerAuth()..accessToken = args[1];
  final api = DefaultApi(ApiClient(basePath: args[0], authentication: bearer));

  final party = [HeroquestPartyMember(hero: 'barbarian')];
  final quest = HeroquestSetup(party: party, rooms: 3);
  await Play(api, 'Heroquest').play(NewGame(ruleset: 'heroquest', setup: quest, dice: 'TABLE'));
  await Play(api, 'Hinterlands').play(NewGame(ruleset: 'hinterlands', dice: 'OWN'));
  final delve = SoloHeroesSetup(heroClass: SoloHeroesHeroClass.DWARF.toJson());
  await Play(api, 'SoloHeroes').play(NewGame(ruleset: 'solo-heroes', setup: delve));

  final game = (await api.createGame(NewGame(ruleset: 'heroquest')))!;
  final question = HeroquestAskOracle(likelihood: HeroquestLikelihood.EVEN.toJson());
  await api.act(game.id, newAction: NewAction(action: question));
  api.apiClient.client.close();
}

class Play {
  Play(this.api, this.prefix);

  final DefaultApi api;
  final String prefix;

  Future<void> play(NewGame wanted) async {
    wanted
      ..seed = 'tuesday'
      ..name = 'Tuesday';
    var game = (await api.createGame(wanted))!;
    final catalogue = await api.getGameCatalogueWithHttpInfo(game.id);
    convert('Catalogue', jsonDecode(utf8.decode(catalogue.bodyBytes)));
    while (game.status == Status.ACTIVE) {
      final result = await (game.pendingRoll == null ? act(game) : roll(game));
      for (final sent in result.events) {
        final event = Event.fromJson(sent)!;
        print(jsonEncode({'text': event.text}));
        convert(event.type, sent);
      }
      game = result.game;
      convert('View', game.view);
    }
    await api.updateGame(game.id, gameChanges: GameChanges(externalId: 'played'));
    final export = await api.exportGameWithHttpInfo(game.id);
    await api.importGame(jsonDecode(utf8.decode(export.bodyBytes)));
  }

  /// A typed action with a lean answer, then a choice's key with a whole one, and so on in turn.
  Future<ActionResult> act(Game game) async {
    final key = (await api.getHint(game.id))!.choice;
    var move = NewAction(choice: key);
    for (final choice in game.choices.where((choice) => choice.key == key)) {
      convert((choice.action as Map)['type'], choice.action);
      move = NewAction(action: choice.action, reply: 'EVENTS');
    }
    while (true) {
      try {
        return (await api.act(game.id, newAction: move))!;
      } on ApiException catch (refusal) {
        final dice = Problem.fromJson(jsonDecode(refusal.message!))!.dice;
        if (dice == null) rethrow;
        move.rolls = [...?move.rolls, ...faces(dice.faces, dice.count, game)];
      }
    }
  }

  Future<ActionResult> roll(Game game) async {
    final dice = game.pendingRoll!;
    final roll = NewRoll(faces: faces(dice.faces, dice.count, game), reply: 'EVENTS');
    return (await api.roll(game.id, roll))!;
  }

  /// One face of our own, and null for each die that the service is to roll.
  List<Object?> faces(List<Object> sides, int count, Game game) =>
      List.filled(count, null)..first = sides[game.version % sides.length];

  /// A plain object as its generated type, or as it was if this client is too old to have one.
  Object? convert(String tag, Object? sent) {
    final name = tag[0].toUpperCase() + tag.substring(1);
    Object? read;
    for (final candidate in [prefix + name, name]) {
      try {
        read = ApiClient.fromJson(sent, candidate);
        break;
      } on ApiException catch (failure) {
        if (failure.innerException != null) rethrow;
      }
    }
    final record = [prefix + name, sent, read];
    print(jsonEncode({'converted': record}));
    return read ?? sent;
  }
}
