#!lua flags=allow-oom
-- Delete a game, whether or not it can still be read.
local credentials, meta, log, snapshots, receipts, shares, sizes, games, named_games,
  campaigns, changes = unpack(KEYS)
local token, game, channel = unpack(ARGV)
-- include changes
-- include sizes

local grant = redis.call('HGET', credentials, token)
if not grant then return 'UNAUTHENTICATED' end
-- Sent again, this finds nothing to remove; a write makes WAIT cover the first attempt's too.
redis.call('HSET', credentials, token, grant)
forget_size(sizes, game)
local deleted = redis.call('UNLINK', meta, log, snapshots, receipts, shares)
for _, list in ipairs({games, named_games, campaigns}) do redis.pcall('ZREM', list, game) end
if deleted == 0 then return 'NOT_FOUND' end
note_change(changes, game)
redis.call('SPUBLISH', channel, game)
return 'OK'
