#!lua flags=allow-oom
-- Make a pointer lead to `player` if it leads to `expected`, and give where it now leads. '' is
-- nobody. It is written even if it stays the same, so that WAIT covers whoever wrote it first.
local pointer = unpack(KEYS)
local expected, player = unpack(ARGV)

local holder = redis.call('GET', pointer) or ''
if holder == expected then holder = player end
if holder == '' then redis.call('DEL', pointer) else redis.call('SET', pointer, holder, 'KEEPTTL') end
return holder
