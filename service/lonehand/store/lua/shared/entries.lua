-- The entry at a version as its nonce and its body, or nothing.
local function entry_at(log, version)
  local id = version .. '-1'
  local entry = tonumber(version) >= 0 and redis.call('XRANGE', log, id, id)[1]
  if entry then return entry[2][2], entry[2][4] end
end

-- After a failover one version can mean two entries, so a version counts only with its nonce.
local function is_in_log(log, version, nonce)
  return entry_at(log, version) == nonce
end

-- The entries from `first` towards `last` that fit in `room` bytes, and the first in any case.
local function read_entries(log, first, last, room)
  local found = {}
  for version = first, last do
    local nonce, body = entry_at(log, version)
    if not body then return false end
    room = room - #body
    if room < 0 and version > first then break end
    table.insert(found, {nonce, body})
  end
  return found
end
