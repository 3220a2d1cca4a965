#!lua
-- Give a token to the player who has an identity. With a `link`, that is a new player.
local tokens, identities = unpack(KEYS)
local identity, link, new_token, details, most, channel = unpack(ARGV)
-- include tokens

if link ~= '' then
  if redis.call('EXISTS', tokens, identities) > 0 then return 'REFUSED' end
  redis.call('HSET', identities, identity, link)
elseif redis.call('HEXISTS', identities, identity) == 0 then
  return 'REFUSED'
end

-- A limit must never lock a player out, so an old token makes room: one with the same label if
-- there is one, so that a busy backend does not sign a phone out.
local earlier = redis.call('HLEN', tokens) >= tonumber(most) and signed_in(tokens) or {}
if #earlier >= tonumber(most) then
  local label = cjson.decode(details).label
  table.sort(earlier, function(a, b)
    if (a.label == label) ~= (b.label == label) then return a.label == label end
    return a.createdAt < b.createdAt
  end)
  redis.call('HDEL', tokens, earlier[1].id)
  redis.call('SPUBLISH', channel, '')
end
redis.call('HSET', tokens, new_token, details)
return 'OK'
