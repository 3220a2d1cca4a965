#!lua flags=allow-oom
-- Take some of this period's allowance. Gives how much was granted, and the milliseconds left.
local counter = unpack(KEYS)
local wanted, limit, seconds = unpack(ARGV)

local used = redis.call('INCRBY', counter, wanted) - wanted
redis.call('EXPIRE', counter, seconds, 'NX')
return {math.max(0, math.min(wanted, limit - used)), redis.call('PTTL', counter)}
