#!lua
-- Exchange a code for a token, unless the token that asked for the code has been revoked.
local tokens, codes = unpack(KEYS)
local code, new_token, details, most = unpack(ARGV)
-- include tokens

local issuer = redis.call('HGET', codes, code)
if not issuer or redis.call('HEXISTS', tokens, issuer) == 0 then return 'REFUSED' end
if is_full(tokens, most) then return 'LIMIT_REACHED' end
redis.call('DEL', codes)
redis.call('HSET', tokens, new_token, details)
return 'OK'
