-- What a player's logs would come to in bytes, if one game's had this size.
local function total_with(sizes, game, size)
  local total, before = unpack(redis.call('HMGET', sizes, 'total', game))
  return (total or 0) - (before or 0) + size
end

local function forget_size(sizes, game)
  local total = total_with(sizes, game, 0)
  if total == 0 then return redis.call('DEL', sizes) end
  redis.call('HSET', sizes, 'total', total)
  redis.call('HDEL', sizes, game)
end
