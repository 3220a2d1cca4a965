#!lua
-- Add a token: a player's own, or with a game's meta as third key, a share of that game.
local tokens, grants, meta = unpack(KEYS)
local token, new_token, details, most = unpack(ARGV)

if token == '' then -- A new player, whose tag must be nobody else's.
  if redis.call('EXISTS', tokens) == 1 then return 'LIMIT_REACHED' end
elseif redis.call('HEXISTS', tokens, token) == 0 then
  return 'UNAUTHENTICATED'
end
if meta and redis.call('EXISTS', meta) == 0 then return 'NOT_FOUND' end
if redis.call('HLEN', grants) >= tonumber(most) then return 'LIMIT_REACHED' end

redis.call('HSET', grants, new_token, details)
local lifetime = meta and redis.call('PTTL', meta) or 0
if lifetime > 0 then redis.call('PEXPIRE', grants, lifetime) end
return 'OK'
