#!lua
-- Store a new game with its whole log: one entry when created, more when forked or imported. The
-- first `staged` entries are there already, from stage.lua. The rest are nonces and bodies in turn.
local credentials, meta, log, snapshots, shares, receipt_key, sizes, games, named_games, campaigns,
  earlier_shares, changes = unpack(KEYS)
local token, game, lifetime, stamp, receipt, most_games, size, quota, header, summary, block,
  snapshot, score, staged, campaign, channel = unpack(ARGV, 1, REST - 1)
-- include changes
-- include sizes
-- include snapshots
local DAY = 86400

local total = total_with(sizes, game, size)
local refusal = redis.call('HEXISTS', credentials, token) == 0 and 'UNAUTHENTICATED'
  or receipt ~= '' and redis.call('EXISTS', receipt_key) == 1 and 'KNOWN'
  or redis.call('ZCARD', games) >= tonumber(most_games) and 'TOO_MANY_GAMES'
  or total > tonumber(quota) and 'OVER_QUOTA'
  or redis.call('XLEN', log) ~= tonumber(staged) and 'STAGING_LOST'
if refusal then
  if redis.call('EXISTS', meta) == 0 then redis.call('UNLINK', log) end
  return refusal
end

local version, nonce = staged - 1, nil
for i = REST, #ARGV, 2 do
  version, nonce = version + 1, ARGV[i]
  redis.call('XADD', log, version .. '-1', 'tag', nonce, 'entry', ARGV[i + 1])
end
redis.call('HSET', meta, 'header', header, 'head', version .. ':' .. nonce, 'summary', summary)
redis.call('HSET', sizes, 'total', total, game, size)
keep_snapshot(snapshots, stamp, block, snapshot)
if receipt ~= '' then redis.call('SET', receipt_key, receipt, 'EX', DAY) end
for _, list in ipairs({games, named_games}) do redis.pcall('ZADD', list, score, game) end
if campaign ~= '' then -- It continues a game, whose seats go on with it.
  redis.pcall('ZADD', campaigns, campaign, game)
  for _, share in ipairs(redis.call('HKEYS', earlier_shares)) do
    local grant = redis.call('HGET', earlier_shares, share)
    if #(cjson.decode(grant).seats or {}) > 0 then redis.call('HSET', shares, share, grant) end
  end
end
if lifetime ~= '0' then
  for _, part in ipairs({meta, log, snapshots, shares}) do redis.call('PEXPIRE', part, lifetime) end
else
  redis.call('PERSIST', log)
end
note_change(changes, game)
redis.call('SPUBLISH', channel, game)
return 'OK'
