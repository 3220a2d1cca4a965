#!lua
-- Cache a position that was rebuilt from the log, unless the game has moved on or gone.
local meta, snapshot = unpack(KEYS)
local version, tag, stamp, position = unpack(ARGV)

if redis.call('HGET', meta, 'head') ~= version .. ':' .. tag then return 0 end
redis.call('DEL', snapshot)
redis.call('HSET', snapshot, 'version', version, 'tag', tag, 'stamp', stamp, 'position', position)
local lifetime = redis.call('PTTL', meta)
if lifetime > 0 then redis.call('PEXPIRE', snapshot, lifetime) end
return 1
