-- The shortest way to version `last`, for a reader who has version `after`: the version to start
-- from, its snapshot if the reader needs one, and the entries that follow.
local function read_stretch(log, snapshots, stamp, after, last)
  local BLOCK, SHORT_LOG, ROOM = 32, 64, 256 * 1024
  if redis.pcall('HGET', snapshots, 'stamp') == stamp then
    for block = last - last % BLOCK, math.max(0, after - after % BLOCK), -BLOCK do
      local stored = redis.call('HGET', snapshots, block) or ''
      local digits = string.match(stored, '^(%d+):')
      local version = tonumber(digits) or -1
      if after < version and version <= last then
        local room = ROOM + 4 * #stored -- A larger snapshot stands for a longer block.
        return {version, string.sub(stored, #digits + 2), read_entries(log, version + 1, last, room)}
      end
    end
  end
  if last - after > SHORT_LOG then return {after, false, {}} end
  return {after, false, read_entries(log, after + 1, last, ROOM)}
end
