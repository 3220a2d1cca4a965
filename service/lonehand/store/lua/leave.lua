#!lua flags=allow-oom
-- Begin to delete a player: shut every way in at once, so that their own writes all fail from here.
-- `leaving` keeps what is needed to finish, which is who may ask again and what points here.
local tokens, identities, codes, leaving = unpack(KEYS)
local token, channel = unpack(ARGV)

if redis.call('HEXISTS', tokens, token) + redis.call('HEXISTS', leaving, token) == 0 then
  return 'UNAUTHENTICATED'
end
-- Sent again, this finds nothing to move; a write makes WAIT cover the first attempt's too.
redis.call('HSET', leaving, token, 'token')
for hash, kind in pairs({[tokens] = 'token', [identities] = 'pointer', [codes] = 'pointer'}) do
  for _, id in ipairs(redis.call('HKEYS', hash)) do redis.call('HSET', leaving, id, kind) end
  redis.call('DEL', hash)
end
redis.call('SPUBLISH', channel, '')
return 'OK'
