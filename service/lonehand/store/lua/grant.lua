#!lua
-- Add a token to `grants`. `scope` is the key of what it opens: a player's tokens, or one game.
local tokens, grants, scope = unpack(KEYS)
local token, new_token, details, most = unpack(ARGV)
-- include tokens

if token == '' then -- A new player, whose id must be nobody else's.
  if redis.call('EXISTS', tokens) == 1 then return 'LIMIT_REACHED' end
elseif redis.call('HEXISTS', tokens, token) == 0 then
  return 'UNAUTHENTICATED'
elseif redis.call('EXISTS', scope) == 0 then
  return 'NOT_FOUND'
end
if is_full(grants, most) then return 'LIMIT_REACHED' end

redis.call('HSET', grants, new_token, details)
local lifetime = redis.call('PTTL', scope)
if lifetime > 0 then redis.call('PEXPIRE', grants, lifetime) end
return 'OK'
