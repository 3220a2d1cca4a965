#!lua
-- Add one entry to a log. Lua does not roll back, so every check comes first and XADD is the first
-- write. A failed check returns 0, and the caller reads the game to learn why.
local credentials, meta, log, snapshot, receipts, shares = unpack(KEYS)
local token, game, lifetime, channel, expected_head, version, tag, entry, summary, key, receipt,
  score, stamp, position = unpack(ARGV)

if redis.call('HEXISTS', credentials, token) == 0
  or redis.call('HGET', meta, 'head') ~= expected_head
  or redis.call('XLEN', log) ~= tonumber(version)
  or (key ~= '' and redis.call('HEXISTS', receipts, key) == 1) then
  return 0
end

redis.call('XADD', log, version .. '-1', 'tag', tag, 'entry', entry)
redis.call('HSET', meta, 'head', version .. ':' .. tag, 'summary', summary)
if key ~= '' then redis.call('HSET', receipts, key, receipt) end
if position then redis.call('DEL', snapshot) end
if position and position ~= '' then
  redis.call('HSET', snapshot, 'version', version, 'tag', tag, 'stamp', stamp, 'position', position)
end
-- The entry is in, so a damaged list of games must not make it look refused.
for i = 7, #KEYS do redis.pcall('ZADD', KEYS[i], score, game) end

if lifetime ~= '0' then
  for i = 2, 6 do redis.call('PEXPIRE', KEYS[i], lifetime) end
elseif redis.call('PERSIST', meta) == 1 then
  for i = 3, 6 do redis.call('PERSIST', KEYS[i]) end
end
redis.call('SPUBLISH', channel, game)
return 1
