#!lua flags=no-writes
-- Check a token, and give what a process needs to bring its copy of a game up to date.
local credentials, meta, log, snapshots, receipts = unpack(KEYS)
local token, is_share, known_version, known_nonce, known_revision, stamp, key = unpack(ARGV)
-- include entries
-- include stretch

local header, revision, head, summary =
  unpack(redis.call('HMGET', meta, 'header', 'revision', 'head', 'summary'))
-- A deleted game takes its share tokens with it, and their holders should hear which happened.
if not header and is_share == '1' then return 'NOT_FOUND' end
local grant = redis.call('HGET', credentials, token)
if not grant then return 'UNAUTHENTICATED' end
if not header then return 'NOT_FOUND' end

local version, nonce = string.match(head or '', '^(%d+):(.+)')
if not version or not summary or redis.call('XLEN', log) ~= version + 1 then
  return 'GAME_DAMAGED'
end
local receipt = key ~= '' and redis.call('HGET', receipts, key)
if head == known_version .. ':' .. known_nonce and (revision or '0') == known_revision then
  return {grant, receipt}
end
if not is_in_log(log, version, nonce) then return 'GAME_DAMAGED' end

local after = is_in_log(log, known_version, known_nonce) and tonumber(known_version) or -1
local stretch = read_stretch(log, snapshots, stamp, after, tonumber(version))
return {grant, receipt, header, head, summary, stretch}
