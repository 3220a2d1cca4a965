#!lua flags=allow-oom
-- Remove one token, or with none named, all but the caller's. A player's last token stays,
-- unless they have another way in.
local tokens, grants = unpack(KEYS)
local token, revoked, even_the_last, channel = unpack(ARGV)

local grant = redis.call('HGET', tokens, token)
if not grant then return 'UNAUTHENTICATED' end
-- Sent again, this finds nothing to remove; a write makes WAIT cover the first attempt's too.
redis.call('HSET', tokens, token, grant)
if revoked == '' then
  for _, other in ipairs(redis.call('HKEYS', grants)) do
    if other ~= token then redis.call('HDEL', grants, other) end
  end
elseif redis.call('HEXISTS', grants, revoked) == 0 then
  return 'NOT_FOUND'
elseif grants == tokens and even_the_last == '0' and redis.call('HLEN', tokens) == 1 then
  return 'LAST'
else
  redis.call('HDEL', grants, revoked)
end
redis.call('SPUBLISH', channel, '')
return 'OK'
