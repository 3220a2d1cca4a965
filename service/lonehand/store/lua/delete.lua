#!lua flags=allow-oom
-- Delete a game, whether or not it can still be read.
local tokens, meta = unpack(KEYS)
local token, game, channel = unpack(ARGV)

local grant = redis.call('HGET', tokens, token)
if not grant then return 'UNAUTHENTICATED' end
-- Sent again, this finds nothing to remove; a write makes WAIT cover the first attempt's too.
redis.call('HSET', tokens, token, grant)
local deleted = redis.call('UNLINK', unpack(KEYS, 2, 6))
for i = 7, #KEYS do redis.pcall('ZREM', KEYS[i], game) end
if deleted == 0 then return 'NOT_FOUND' end
redis.call('SPUBLISH', channel, game)
return 'OK'
