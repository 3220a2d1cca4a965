#!lua
-- Add one entry to a log. Lua does not roll back, so every check comes first and XADD is the first
-- write. After STALE the caller reads the game, to learn which check it was.
local credentials, meta, log, snapshots, receipts, shares, sizes, games, named_games,
  changes = unpack(KEYS)
local token, game, lifetime, channel, stamp, expected_head, revision, version, nonce, entry,
  summary, key, receipt, score, size, quota, block, snapshot, drop_snapshots = unpack(ARGV)
-- include changes
-- include sizes
-- include snapshots

local head, renamed = unpack(redis.call('HMGET', meta, 'head', 'revision'))
if redis.call('HEXISTS', credentials, token) == 0
  or head ~= expected_head
  or (renamed or '0') ~= revision
  or redis.call('XLEN', log) ~= tonumber(version)
  or (key ~= '' and redis.call('HEXISTS', receipts, key) == 1) then
  return 'STALE'
end
local total = total_with(sizes, game, size)
if quota ~= '' and total > tonumber(quota) then return 'OVER_QUOTA' end

redis.call('XADD', log, version .. '-1', 'tag', nonce, 'entry', entry)
redis.call('HSET', meta, 'head', version .. ':' .. nonce, 'summary', summary)
redis.call('HSET', sizes, 'total', total, game, size)
if key ~= '' then redis.call('HSET', receipts, key, receipt) end
if drop_snapshots == '1' then
  redis.call('DEL', snapshots)
elseif snapshot ~= '' then
  keep_snapshot(snapshots, stamp, block, snapshot)
end
-- The entry is in, so a damaged list of games must not make it look refused.
redis.pcall('ZADD', games, score, game)
if named_games ~= games then redis.pcall('ZADD', named_games, score, game) end
note_change(changes, game, summary)

if lifetime ~= '0' then
  for _, part in ipairs({meta, log, snapshots, receipts, shares}) do
    redis.call('PEXPIRE', part, lifetime)
  end
elseif redis.call('PERSIST', meta) == 1 then
  for _, part in ipairs({log, snapshots, receipts, shares}) do redis.call('PERSIST', part) end
end
redis.call('SPUBLISH', channel, game)
return 'OK'
