#!lua
-- Keep a player's one code, with the token that asked for it. Gives the code that it replaces.
local tokens, codes = unpack(KEYS)
local token, code, seconds = unpack(ARGV)

if redis.call('HEXISTS', tokens, token) == 0 then return 'UNAUTHENTICATED' end
local replaced = redis.call('HKEYS', codes)
redis.call('DEL', codes)
redis.call('HSET', codes, code, token)
redis.call('EXPIRE', codes, seconds)
return replaced
