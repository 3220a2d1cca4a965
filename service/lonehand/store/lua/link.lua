#!lua
-- Add an identity to a player's own list of them.
local tokens, identities = unpack(KEYS)
local token, identity, link, most = unpack(ARGV)

if redis.call('HEXISTS', tokens, token) == 0 then return 'UNAUTHENTICATED' end
local known = redis.call('HGET', identities, identity)
if not known and redis.call('HLEN', identities) >= tonumber(most) then return 'LIMIT_REACHED' end
redis.call('HSET', identities, identity, known or link)
return 'OK'
