#!lua flags=allow-oom
-- Take out of a player's quota the games that are off their list, and give how many there were.
-- Release 0.1.0 deletes a game and leaves its size. This reads every size, so it rests for a minute.
local games, sizes, resting = unpack(KEYS)
-- include sizes

if redis.call('EXISTS', sizes) == 0 then return 0 end -- A deleted player must get no new key.
if not redis.call('SET', resting, '', 'NX', 'EX', 60) then return 0 end
local gone = 0
for _, game in ipairs(redis.call('HKEYS', sizes)) do
  if game ~= 'total' and not redis.call('ZSCORE', games, game) then
    forget_size(sizes, game)
    gone = gone + 1
  end
end
return gone
