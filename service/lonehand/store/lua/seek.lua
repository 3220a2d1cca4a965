#!lua flags=no-writes
-- The shortest way to one version of the history that ends in a given head.
local log, snapshots = unpack(KEYS)
local head_version, head_nonce, stamp, version = unpack(ARGV)
-- include entries
-- include stretch

if not is_in_log(log, head_version, head_nonce) then return 'CHANGED' end
return read_stretch(log, snapshots, stamp, -1, tonumber(version))
