#!lua flags=allow-oom
-- See that an entry is still in its log, and write the head again. WAIT covers only its own
-- connection's writes, so without this it would vouch for an earlier write that no replica has.
local meta, log = unpack(KEYS)
local version, tag = unpack(ARGV)

local entry = redis.call('XRANGE', log, version .. '-1', version .. '-1')[1]
if not entry or entry[2][2] ~= tag then return 0 end
redis.call('HSET', meta, 'head', redis.call('HGET', meta, 'head'))
return 1
