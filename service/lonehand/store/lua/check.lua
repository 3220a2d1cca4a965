#!lua flags=no-writes
-- Whether a token is good. `scope` is the key of what it opens: a player's tokens, or one game.
local credentials, scope = unpack(KEYS)
local token = unpack(ARGV)

if redis.call('HEXISTS', credentials, token) == 1 then return 'OK' end
-- A deleted game takes its share tokens with it, and their holders should hear which happened.
if scope ~= credentials and redis.call('EXISTS', scope) == 0 then return 'NOT_FOUND' end
return 'UNAUTHENTICATED'
