-- Checks of what a script gives. A failure is an error at the line that called into this module.
local ffi = require('ffi')

local check = {}

local HERE = debug.getinfo(1, 'S').source:gsub('check%.lua$', '')

---@param message string
function check.fail(message)
    local level = 2
    while debug.getinfo(level, 'S') and debug.getinfo(level, 'S').source:sub(1, #HERE) == HERE do
        level = level + 1
    end
    error(message, level)
end

---@param what string
---@param expected string
---@param value any
local function wrong(what, expected, value)
    local shown = type(value) == 'string' and "'" .. value .. "'" or tostring(value)
    check.fail(('%s must be %s, but is %s'):format(what, expected, shown))
end

---@param set table<string, any>
---@return string
local function listKeys(set)
    local keys = {}
    for key in pairs(set) do
        keys[#keys + 1] = key
    end
    table.sort(keys)
    return table.concat(keys, ', ')
end

---@param refusal ffi.cdata*
function check.accepted(refusal)
    if refusal ~= nil then
        check.fail(ffi.string(refusal))
    end
end

---@param value any
---@param what string
---@return number
function check.number(value, what)
    if type(value) ~= 'number' then
        wrong(what, 'a number', value)
    end
    return value
end

---@param low number
---@param high number
---@return fun(value: any, what: string): number
local function wholeFrom(low, high)
    local expected = ('a whole number from %.0f to %.0f'):format(low, high)
    return function(value, what)
        if type(value) ~= 'number' or value % 1 ~= 0 or value < low or value > high then
            wrong(what, expected, value)
        end
        return value
    end
end

check.signed = wholeFrom(-2 ^ 31, 2 ^ 31 - 1)
check.unsigned = wholeFrom(0, 2 ^ 32 - 1)

---@param values table<string, integer>
---@param name any
---@param what string
---@return integer
function check.choice(values, name, what)
    if not values[name] then
        wrong(what, 'one of ' .. listKeys(values), name)
    end
    return values[name]
end

---@param value any
---@param what string
function check.table(value, what)
    if type(value) ~= 'table' then
        wrong(what, 'a table', value)
    end
end

---@param value any
---@param what string
---@return integer length
function check.list(value, what)
    if type(value) ~= 'table' or (value[1] == nil and next(value) ~= nil) then
        wrong(what, 'a list', value)
    end
    return #value
end

---Anything with an x and a y, such as a vector library's cdata, or a pair.
---@param value any
---@param what string
---@return number x, number y
function check.point(value, what)
    local indexable = type(value) == 'table' or type(value) == 'cdata'
    local x, y = indexable and (value.x or value[1]), indexable and (value.y or value[2])
    if type(x) ~= 'number' or type(y) ~= 'number' then
        wrong(what, 'a point, as in {x = 1, y = 2} or {1, 2}', value)
    end
    return x --[[@as number]], y --[[@as number]]
end

---@param value any
---@param known table<string, true>
---@param what string
function check.fields(value, known, what)
    check.table(value, what)
    for key in pairs(value) do
        if not known[key] then
            check.fail(("%s has no field '%s'; it has %s"):format(what, tostring(key), listKeys(known)))
        end
    end
end

return check
