#!lua flags=no-writes
-- The commands that this user may not run. Lua does not roll back, so a script that was refused
-- one halfway would leave a log damaged.
local key, channel = KEYS[1], 'lh:{0}:wake'
local needed = {
  {'EVALSHA', '', 0}, {'EXISTS', key}, {'DEL', key}, {'UNLINK', key},
  {'EXPIRE', key, 0}, {'PEXPIRE', key, 0}, {'PERSIST', key}, {'PTTL', key},
  {'GET', key}, {'SET', key, ''}, {'INCRBY', key, 0},
  {'HGET', key, ''}, {'HMGET', key, ''}, {'HGETALL', key}, {'HKEYS', key}, {'HLEN', key},
  {'HEXISTS', key, ''}, {'HSET', key, '', ''}, {'HDEL', key, ''},
  {'XADD', key, '*', '', ''}, {'XLEN', key}, {'XRANGE', key, '-', '+'},
  {'ZADD', key, 0, ''}, {'ZCARD', key}, {'ZREM', key, ''}, {'ZREVRANGEBYSCORE', key, 0, 0},
  {'SPUBLISH', channel, ''}, {'SSUBSCRIBE', channel}, {'SUNSUBSCRIBE', channel},
}
if tonumber(ARGV[1]) > 0 then table.insert(needed, {'WAIT', 0, 0}) end  -- Replicas to wait for.
if ARGV[2] then -- Those that an ACL written for release 0.1.0 lacks. Games are played without them.
  needed = {{'SCAN', 0}, {'TIME'}, {'ZRANGE', key, 0, 0}, {'ZSCORE', key, ''}}
end

local forbidden = {}
for _, command in ipairs(needed) do
  if not redis.acl_check_cmd(unpack(command)) then table.insert(forbidden, command[1]) end
end
return forbidden
