#!lua flags=allow-oom
-- Take an identity off a player's own list of them.
local tokens, identities = unpack(KEYS)
local token, identity = unpack(ARGV)

local grant = redis.call('HGET', tokens, token)
if not grant then return 'UNAUTHENTICATED' end
-- Sent again, this finds nothing to remove; a write makes WAIT cover the first attempt's too.
redis.call('HSET', tokens, token, grant)
return redis.call('HDEL', identities, identity)
