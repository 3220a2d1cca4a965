#!lua flags=allow-oom
-- Delete a game, whether or not it can still be read.
local tokens, meta = unpack(KEYS)
local token, game, channel = unpack(ARGV)

if redis.call('HEXISTS', tokens, token) == 0 then return 'UNAUTHENTICATED' end
local deleted = redis.call('UNLINK', unpack(KEYS, 2, 6))
for i = 7, #KEYS do redis.call('ZREM', KEYS[i], game) end
if deleted == 0 then return 'NOT_FOUND' end
redis.call('SPUBLISH', channel, game)
return 'OK'
