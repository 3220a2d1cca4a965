import static com.fasterxml.jackson.annotation.JsonInclude.Include.ALWAYS;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.DefaultApi;
import org.openapitools.client.model.*;

/** Plays each game to its end by its hints, and prints all that it converts. */
public final class Play {
  /** It keeps the nulls in a plain object, without which an export cannot be imported. */
  private static final ObjectMapper JSON =
      ApiClient.createDefaultObjectMapper().setDefaultPropertyInclusion(ALWAYS);

  private final DefaultApi api;
  private final String prefix;

  private Play(DefaultApi api, String prefix) {
    this.api = api;
    this.prefix = prefix;
  }

  /** Takes the service's address and a player's token. */
  public static void main(String[] args) throws ApiException, IOException {
    var client = new ApiClient().setObjectMapper(JSON);
    client.updateBaseUri(args[0]);
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + args[1]));
    var api = new DefaultApi(client);

    var party = List.of(new HeroquestPartyMember().hero("barbarian"));
    var quest = new HeroquestSetup().party(party).rooms(3);
    new Play(api, "Heroquest").play(new NewGame().ruleset("heroquest").setup(quest).dice("TABLE"));
    new Play(api, "Hinterlands").play(new NewGame().ruleset("hinterlands").dice("OWN"));
    var delve = new SoloHeroesSetup().heroClass(SoloHeroesHeroClass.DWARF.getValue());
    new Play(api, "SoloHeroes").play(new NewGame().ruleset("solo-heroes").setup(delve));
  }

  private void play(NewGame wanted) throws ApiException, IOException {
    Game game = api.createGame(wanted.seed("tuesday").name("Tuesday"), null);
    convert("Catalogue", api.getGameCatalogue(game.getId()));
    while (game.getStatus() == Status.ACTIVE) {
      ActionResult result = game.getPendingRoll() == null ? act(game) : roll(game);
      for (Object sent : result.getEvents()) {
        Event event = JSON.convertValue(sent, Event.class);
        System.out.println(JSON.writeValueAsString(Map.of("text", event.getText())));
        convert(event.getType(), sent);
      }
      game = result.getGame();
      convert("View", game.getView());
    }
    api.updateGame(game.getId(), new GameChanges().externalId("played"));
    api.importGame(api.exportGame(game.getId()), null);
  }

  /** A typed action with a lean answer, then a choice's key with a whole one, and so on in turn. */
  private ActionResult act(Game game) throws ApiException, IOException {
    String key = api.getHint(game.getId()).getChoice();
    var move = new NewAction().choice(key);
    for (Choice choice : game.getChoices()) {
      if (choice.getKey().equals(key)) {
        String type = JSON.valueToTree(choice.getAction()).get("type").asText();
        move = new NewAction().action(convert(type, choice.getAction())).reply("EVENTS");
      }
    }
    while (true) {
      try {
        return api.act(game.getId(), null, move);
      } catch (ApiException refusal) {
        DiceWanted dice = JSON.readValue(refusal.getResponseBody(), Problem.class).getDice();
        if (dice == null) {
          throw refusal;
        }
        faces(dice.getFaces(), dice.getCount(), game).forEach(move::addRollsItem);
      }
    }
  }

  private ActionResult roll(Game game) throws ApiException {
    PendingRoll dice = game.getPendingRoll();
    var roll = new NewRoll().faces(faces(dice.getFaces(), dice.getCount(), game)).reply("EVENTS");
    return api.roll(game.getId(), roll, null);
  }

  /** One face of our own, and null for each die that the service is to roll. */
  private static List<Object> faces(List<Object> sides, int count, Game game) {
    var faces = new ArrayList<>(Arrays.asList(new Object[count]));
    faces.set(0, sides.get(game.getVersion() % sides.size()));
    return faces;
  }

  /** A plain object as its generated type, or as it was if this client is too old to have one. */
  private Object convert(String tag, Object sent) throws IOException {
    String name = Character.toUpperCase(tag.charAt(0)) + tag.substring(1);
    Object read = null;
    for (String candidate : List.of(prefix + name, name)) {
      try {
        read = JSON.convertValue(sent, Class.forName("org.openapitools.client.model." + candidate));
        break;
      } catch (ClassNotFoundException unknown) {
        continue;
      }
    }
    var record = Map.of("converted", Arrays.asList(prefix + name, sent, read));
    System.out.println(JSON.writeValueAsString(record));
    return read == null ? sent : read;
  }
}
