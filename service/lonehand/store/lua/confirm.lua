#!lua flags=allow-oom
-- See that an entry is still in its log, and write the head again. WAIT covers only its own
-- connection's writes, so without this it would vouch for an earlier write that no replica has.
local meta, log = unpack(KEYS)
local head_version, head_nonce = unpack(ARGV)
-- include entries

if not is_in_log(log, head_version, head_nonce) then return 'CHANGED' end
redis.call('HSET', meta, 'head', redis.call('HGET', meta, 'head'))
return 'OK'
