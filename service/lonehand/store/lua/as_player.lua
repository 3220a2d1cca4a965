#!lua flags=no-writes
-- Run one read on one key, for the holder of a valid token.
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then return 'UNAUTHENTICATED' end
return {redis.call(ARGV[2], KEYS[2], unpack(ARGV, 3))}
