#!lua
-- Write some entries of a long log ahead of its game, since one script for them all would hold up
-- every other player. Nothing leads to this log until create.lua, and it expires if that never runs.
local log = unpack(KEYS)
local version = unpack(ARGV, 1, REST - 1)
local MINUTE = 60000

for i = REST, #ARGV, 2 do
  redis.call('XADD', log, version .. '-1', 'tag', ARGV[i], 'entry', ARGV[i + 1])
  version = version + 1
end
redis.call('PEXPIRE', log, MINUTE)
return 'OK'
