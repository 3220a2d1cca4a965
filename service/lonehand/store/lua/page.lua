#!lua flags=no-writes
-- Some entries of the history that ends in a given head, and the nonce of the one before them.
local log = unpack(KEYS)
local head_version, head_nonce, first, last, room, largest = unpack(ARGV)
-- include entries

if not is_in_log(log, head_version, head_nonce) then return 'CHANGED' end
local follows = entry_at(log, first - 1) or ''
local entries = read_entries(log, tonumber(first), tonumber(last), tonumber(room))
if largest ~= '' and entries and entries[1] and #entries[1][2] > tonumber(largest) then
  entries = {}
end
return {follows, entries}
