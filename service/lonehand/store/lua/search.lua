#!lua flags=no-writes
-- One step of a search for a deleted player's keys. As a script it runs on the player's node, and
-- since `tokens` is gone, a Cluster turns it away while their keys are split between two nodes.
local tokens = unpack(KEYS)
local cursor, pattern = unpack(ARGV)

return redis.call('SCAN', cursor, 'MATCH', pattern, 'COUNT', 1000)
