-- Memory for a call's arguments, reused from call to call.
local ffi = require('ffi')

local scratch = {}

local capacity, used = 4096, 0
local block = ffi.new('uint8_t[?]', capacity)
-- Blocks that proved too small. The present call may still point into them.
local outgrown = {}

local types = setmetatable({}, {
    __index = function(known, name)
        known[name] = {pointer = ffi.typeof(name .. ' *'), size = ffi.sizeof(name)}
        return known[name]
    end,
})

function scratch.release()
    used = 0
    if outgrown[1] then
        outgrown = {}
    end
end

---Room for `count` zeroed values, which lasts until release().
---@param name string
---@param count number
---@return any
function scratch.reserve(name, count)
    local kind = types[name]
    local size = math.ceil(kind.size * count / 8) * 8
    if used + size > capacity then
        outgrown[#outgrown + 1] = block
        capacity, used = 2 * (capacity + size), 0
        block = ffi.new('uint8_t[?]', capacity)
    end
    local start = block + used
    used = used + size
    ffi.fill(start, size)
    return ffi.cast(kind.pointer, start)
end

return scratch
