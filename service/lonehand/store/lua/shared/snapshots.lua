-- Keep the snapshot of one block. Any that other code made are of no more use.
local function keep_snapshot(snapshots, stamp, block, snapshot)
  if redis.pcall('HGET', snapshots, 'stamp') ~= stamp then redis.call('DEL', snapshots) end
  redis.call('HSET', snapshots, 'stamp', stamp, block, snapshot)
end
