#!lua flags=allow-oom
-- Keep a player's list of changes going. Gives its last place, and some of the items after `after`.
local tokens, changes = unpack(KEYS)
local token, after, count, lifetime = unpack(ARGV)
-- include changes
local HOUR = 3600000

if redis.call('HEXISTS', tokens, token) == 0 then return 'UNAUTHENTICATED' end
local last, next_place = last_and_next(changes)
if last == 0 then
  last = next_place
  redis.call('ZADD', changes, last, '')
end
-- Not at every read, since each write costs an fsync.
if redis.call('PTTL', changes) < tonumber(lifetime) then
  redis.call('PEXPIRE', changes, lifetime + HOUR)
end

if after == '' then return {last, {}} end
if tonumber(after) < tonumber(redis.call('ZSCORE', changes, '')) or tonumber(after) > last then
  return 'LOST'
end
local items =
  redis.call('ZRANGE', changes, '(' .. after, '+inf', 'BYSCORE', 'LIMIT', 0, count, 'WITHSCORES')
return {last, items}
