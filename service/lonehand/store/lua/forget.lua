#!lua flags=allow-oom
-- Take a game that has expired off a list of its player's, and out of their quota.
local list, campaigns, sizes = unpack(KEYS)
local game = unpack(ARGV)
-- include sizes

forget_size(sizes, game)
redis.call('ZREM', list, game)
redis.call('ZREM', campaigns, game)
return 'OK'
