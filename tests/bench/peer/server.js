// boardgame.io's own server, set up to be as fast as it can be. Usage: node server.js PORT [SOCKET]
const { Server, Origins } = require("boardgame.io/server");
const { RedisStore } = require("./redis-store");

const [port, redisSocket] = process.argv.slice(2);

// A state as large as a real game's, and next to no rules.
const standIn = {
  name: "stand-in",
  minPlayers: 1,
  maxPlayers: 1,
  // Its undo would store a copy of the state for each move of the turn.
  disableUndo: true,
  setup: (_, state) => ({ ...state, standIn: { choice: null, roll: 0, moves: 0 } }),
  moves: {
    choose({ G, random }, choice) {
      G.standIn.choice = choice;
      G.standIn.roll = random.D6();
      G.standIn.moves += 1;
    },
  },
};

Server({
  games: [standIn],
  origins: [Origins.LOCALHOST],
  db: redisSocket ? new RedisStore(redisSocket) : undefined,
}).run({ port: { port: Number(port), host: "127.0.0.1" } });
