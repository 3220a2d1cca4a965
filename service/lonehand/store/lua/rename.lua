#!lua
-- Replace a game's header, and move the game to the list for its new external id.
local credentials, meta, games, named_games, renamed_games, changes = unpack(KEYS)
local token, game, revision, header, new_revision, channel = unpack(ARGV)
-- include changes

if redis.call('HEXISTS', credentials, token) == 0 then return 'UNAUTHENTICATED' end
if redis.call('EXISTS', meta) == 0 then return 'NOT_FOUND' end
if (redis.call('HGET', meta, 'revision') or '0') ~= revision then return 'STALE' end

local score = redis.call('ZSCORE', games, game) or 0
redis.call('HSET', meta, 'header', header, 'revision', new_revision)
if named_games ~= games then redis.pcall('ZREM', named_games, game) end
redis.pcall('ZADD', renamed_games, score, game)
note_change(changes, game)
redis.call('SPUBLISH', channel, game)
return 'OK'
