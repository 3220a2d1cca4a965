#!lua flags=allow-oom
-- Take some of this minute's allowance. Gives how much was granted, and the milliseconds left.
local wanted, limit = tonumber(ARGV[1]), tonumber(ARGV[2])
local used = redis.call('INCRBY', KEYS[1], wanted) - wanted
redis.call('EXPIRE', KEYS[1], 60, 'NX')
return {math.max(0, math.min(wanted, limit - used)), redis.call('PTTL', KEYS[1])}
