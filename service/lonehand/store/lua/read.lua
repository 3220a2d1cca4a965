#!lua flags=no-writes
-- What a process needs to bring its copy of a game up to date.
local credentials, meta, log, snapshot, receipts = unpack(KEYS)
local token, shared, known_version, known_tag, stamp, key = unpack(ARGV)
local MOST_ENTRIES = 64

local header, head, summary = unpack(redis.call('HMGET', meta, 'header', 'head', 'summary'))
-- A deleted game takes its share tokens with it, and their holders should hear which happened.
if not header and shared == '1' then return 'NOT_FOUND' end
if redis.call('HEXISTS', credentials, token) == 0 then return 'UNAUTHENTICATED' end
if not header then return 'NOT_FOUND' end

local version, tag = string.match(head or '', '^(%d+):(.+)')
if not version or not summary or redis.call('XLEN', log) ~= version + 1 then
  return 'GAME_DAMAGED'
end
local receipt = key ~= '' and redis.call('HGET', receipts, key)
if head == known_version .. ':' .. known_tag then return {receipt} end

-- After a failover one version can mean two states, so a version counts only with its tag.
local function in_log(at, its_tag)
  local entry = string.match(at, '^%d+$') and redis.call('XRANGE', log, at .. '-1', at .. '-1')[1]
  return entry and entry[2][2] == its_tag
end
if not in_log(version, tag) then return 'GAME_DAMAGED' end

local base, position = -1, false
if known_tag ~= '' and in_log(known_version, known_tag) then base = tonumber(known_version) end
local saved = redis.pcall('HMGET', snapshot, 'version', 'tag', 'stamp')
if saved[3] == stamp and (tonumber(saved[1]) or -1) > base and in_log(saved[1], saved[2]) then
  base, position = tonumber(saved[1]), redis.call('HGET', snapshot, 'position') or ''
end
local entries = redis.call('XRANGE', log, (base + 1) .. '-1', '+', 'COUNT', MOST_ENTRIES)
return {receipt, header, head, summary, base, position, entries}
