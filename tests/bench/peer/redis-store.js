// boardgame.io ships no Redis store. This one does the least that its storage interface allows:
// no transaction and no version check, with the commands of one tick sharing a pipeline.
const { Async } = require("boardgame.io/internal");
const Redis = require("ioredis");

class RedisStore extends Async {
  constructor(path) {
    super();
    this.redis = new Redis({ path, enableAutoPipelining: true, lazyConnect: true });
  }

  connect() {
    return this.redis.connect();
  }

  createMatch(match, { initialState, metadata }) {
    return Promise.all([
      this.redis.set(`${match}:initialState`, JSON.stringify(initialState)),
      this.setState(match, initialState),
      this.setMetadata(match, metadata),
    ]);
  }

  setState(match, state, deltalog = []) {
    return Promise.all([
      this.redis.set(`${match}:state`, JSON.stringify(state)),
      ...deltalog.map((entry) => this.redis.rpush(`${match}:log`, JSON.stringify(entry))),
    ]);
  }

  setMetadata(match, metadata) {
    return this.redis.set(`${match}:metadata`, JSON.stringify(metadata));
  }

  async fetch(match, wanted) {
    const found = {};
    for (const part of Object.keys(wanted)) {
      const key = `${match}:${part}`;
      found[part] =
        part === "log"
          ? (await this.redis.lrange(key, 0, -1)).map((entry) => JSON.parse(entry))
          : (JSON.parse(await this.redis.get(key)) ?? undefined);
    }
    return found;
  }
}

module.exports = { RedisStore };
