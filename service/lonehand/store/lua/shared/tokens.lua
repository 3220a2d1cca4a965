-- The tokens in a hash that signing in gave, each as its id and what is kept of it.
local function signed_in(tokens)
  local found, stored = {}, redis.call('HGETALL', tokens)
  for i = 1, #stored, 2 do
    local readable, grant = pcall(cjson.decode, stored[i + 1])
    if readable and type(grant.identity) == 'string' then
      grant.id = stored[i]
      table.insert(found, grant)
    end
  end
  return found
end

-- Whether no more tokens can be added on purpose. Those from signing in are counted apart.
local function is_full(tokens, most)
  local count = redis.call('HLEN', tokens)
  return count >= tonumber(most) and count - #signed_in(tokens) >= tonumber(most)
end
