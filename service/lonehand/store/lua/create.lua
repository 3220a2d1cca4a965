#!lua
-- Store a new game with its whole log: one entry when created, more when forked or imported.
local tokens, meta, log, snapshot, receipt_key, index = unpack(KEYS, 1, 6)
local token, receipt, most_games, header, summary, stamp, position, game, score, lifetime =
  unpack(ARGV, 1, 10)
local DAY = 86400

if redis.call('HEXISTS', tokens, token) == 0 then return 'UNAUTHENTICATED' end
if receipt ~= '' and redis.call('EXISTS', receipt_key) == 1 then return 'KNOWN' end
if redis.call('ZCARD', index) >= tonumber(most_games) then return 'LIMIT_REACHED' end

local version, tag = -1, nil
for i = 11, #ARGV, 2 do
  version, tag = version + 1, ARGV[i]
  redis.call('XADD', log, version .. '-1', 'tag', tag, 'entry', ARGV[i + 1])
end
redis.call('HSET', meta, 'header', header, 'head', version .. ':' .. tag, 'summary', summary)
redis.call('HSET', snapshot, 'version', version, 'tag', tag, 'stamp', stamp, 'position', position)
if receipt ~= '' then redis.call('SET', receipt_key, receipt, 'EX', DAY) end
for i = 6, #KEYS do redis.pcall('ZADD', KEYS[i], score, game) end
if lifetime ~= '0' then
  for i = 2, 4 do redis.call('PEXPIRE', KEYS[i], lifetime) end
end
return 'OK'
