#!lua flags=allow-oom
-- Note that a player is about to be deleted, even in a full store, since that is how it gets room.
local leavers = unpack(KEYS)
local player, now = unpack(ARGV)

return redis.call('ZADD', leavers, now, player)
