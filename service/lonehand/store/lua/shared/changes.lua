-- The place of the last item in a player's list of changes, and a later place for the next. Places
-- are microseconds, so that they go on rising after the list has expired or a failover has cut it.
local function last_and_next(changes)
  local last = redis.call('ZREVRANGEBYSCORE', changes, '+inf', '-inf', 'WITHSCORES', 'LIMIT', 0, 1)
  local seconds, microseconds = unpack(redis.call('TIME'))
  last = tonumber(last[2]) or 0
  return last, math.max(last + 1, seconds * 1e6 + microseconds)
end

-- List a change to a game, if its player has lately followed their stream. A game is listed once,
-- at its latest change, but a move that ends it stays listed, with its `summary`.
local function note_change(changes, game, summary)
  local MOST = 30000
  local count = redis.pcall('ZCARD', changes)
  if type(count) ~= 'number' or count == 0 then return end
  local _, place = last_and_next(changes)
  if summary and cjson.decode(summary).status ~= 'ACTIVE' then
    redis.call('ZREM', changes, game)
    redis.call('ZADD', changes, place, game .. ' ' .. summary)
  else
    redis.call('ZADD', changes, place, game)
  end
  if count > MOST then -- The item '' is the first, and marks where the list is whole from.
    local oldest = redis.call('ZRANGE', changes, 1, 1, 'WITHSCORES')
    redis.call('ZREM', changes, oldest[1])
    redis.call('ZADD', changes, oldest[2], '')
  end
end
