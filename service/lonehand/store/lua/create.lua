#!lua
-- Store a new game with its whole log: one entry when created, more when forked or imported. The
-- first `staged` entries are there already, from stage.lua.
local tokens, meta, log, snapshot, receipt_key, index = unpack(KEYS, 1, 6)
local token, receipt, most_games, header, summary, stamp, position, game, score, lifetime,
  staged = unpack(ARGV, 1, 11)
local DAY = 86400

local refusal = redis.call('HEXISTS', tokens, token) == 0 and 'UNAUTHENTICATED'
  or receipt ~= '' and redis.call('EXISTS', receipt_key) == 1 and 'KNOWN'
  or redis.call('ZCARD', index) >= tonumber(most_games) and 'LIMIT_REACHED'
  or redis.call('XLEN', log) ~= tonumber(staged) and 'STAGING_LOST'
if refusal then
  if redis.call('EXISTS', meta) == 0 then redis.call('UNLINK', log) end
  return refusal
end

local version, tag = staged - 1, nil
for i = 12, #ARGV, 2 do
  version, tag = version + 1, ARGV[i]
  redis.call('XADD', log, version .. '-1', 'tag', tag, 'entry', ARGV[i + 1])
end
redis.call('HSET', meta, 'header', header, 'head', version .. ':' .. tag, 'summary', summary)
redis.call('HSET', snapshot, 'version', version, 'tag', tag, 'stamp', stamp, 'position', position)
if receipt ~= '' then redis.call('SET', receipt_key, receipt, 'EX', DAY) end
for i = 6, #KEYS do redis.pcall('ZADD', KEYS[i], score, game) end
if lifetime ~= '0' then
  for i = 2, 4 do redis.call('PEXPIRE', KEYS[i], lifetime) end
else
  redis.call('PERSIST', log)
end
return 'OK'
