#!lua
-- Keep snapshots that were made from the log, unless it has changed or gone. The rest of the
-- arguments are blocks and snapshots in turn.
local meta, log, snapshots = unpack(KEYS)
local head_version, head_nonce, stamp = unpack(ARGV, 1, REST - 1)
-- include entries
-- include snapshots

if not is_in_log(log, head_version, head_nonce) then return 'CHANGED' end
for i = REST, #ARGV, 2 do keep_snapshot(snapshots, stamp, ARGV[i], ARGV[i + 1]) end
local lifetime = redis.call('PTTL', meta)
if lifetime > 0 then redis.call('PEXPIRE', snapshots, lifetime) end
return 'OK'
