#!lua
-- Keep a GraphQL document under its hash. Past the most, the one kept longest ago makes room.
local texts, ages = unpack(KEYS)
local hash, text, age, most = unpack(ARGV)

redis.call('HSET', texts, hash, text)
redis.call('ZADD', ages, age, hash)
if redis.call('ZCARD', ages) > tonumber(most) then
  local oldest = redis.call('ZREVRANGEBYSCORE', ages, '+inf', '-inf', 'LIMIT', 0, 1)[1]
  redis.call('ZREM', ages, oldest)
  redis.call('HDEL', texts, oldest)
end
return 'OK'
