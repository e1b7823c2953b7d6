-- Settings by name. They live in C's memory, and only the library's table knows where.
local ffi = require('ffi')
local folder = (...):match('(.*%.)')
local C = require(folder .. 'library')
local check = require(folder .. 'check')
local scratch = require(folder .. 'scratch')

local SIZE = tonumber(C.sidecam_size_of('SidecamSettings')) --[[@as integer]]

---@class sidecam.SettingInfo
---@field name string # in a profile: dead_zone.left
---@field key string # in Lua: deadZone.left
---@field type 'number' | 'whole' | 'limit' | 'switch' | 'choice'
---@field unit string
---@field default number | boolean | string
---@field min number
---@field max number
---@field usualMin number # for a slider, when view.height has its default
---@field usualMax number
---@field choices string[]
---@field help string

local settings = {}

---@type sidecam.SettingInfo[]
settings.info = require(folder .. 'generated.settings')

---@type table<string, integer>
local indices = {}
for index, info in ipairs(settings.info) do
    indices[info.name], indices[info.key] = index, index
end

---@type any
local profileError = ffi.new('SidecamProfileError')

---@param values ffi.cdata*
---@param name string
---@return sidecam.SettingInfo, ffi.cdata*
local function find(values, name)
    local index = indices[name]
    if not index then
        -- The profile reader suggests the nearest name. With no value it changes nothing.
        C.sidecam_profile_set(values, tostring(name):gsub('=', '') .. '=', profileError)
        local cause = ffi.string(profileError.cause)
        check.fail(cause:match('^unknown.*') or ('unknown setting "%s"'):format(tostring(name)))
    end
    return settings.info[index], C.sidecam_setting_at(index - 1)
end

---NaN, which is refused with the setting's own rule, for what is no choice or switch of it.
---@param info sidecam.SettingInfo
---@param value any
---@return number
local function toNumber(info, value)
    if info.type == 'switch' then
        return value == true and 1 or value == false and 0 or 0 / 0
    elseif info.type ~= 'choice' then
        return check.number(value, info.key)
    end
    for index, choice in ipairs(info.choices) do
        if choice == value then
            return index - 1
        end
    end
    return 0 / 0
end

---@param values ffi.cdata*
---@param name string
---@param value any
function settings.set(values, name, value)
    local info, row = find(values, name)
    check.accepted(C.sidecam_setting_set(values, row, toNumber(info, value)))
end

---@param values ffi.cdata*
---@param name string
---@return any
function settings.get(values, name)
    local info, row = find(values, name)
    local value = C.sidecam_setting_get(values, row)
    if info.type == 'switch' then
        return value ~= 0
    end
    return info.type == 'choice' and info.choices[value + 1] or value
end

---@param values ffi.cdata*
---@param changes sidecam.Settings
function settings.write(values, changes)
    check.table(changes, 'settings')
    for section, inside in pairs(changes) do
        if type(inside) == 'table' then
            for key, value in pairs(inside) do
                settings.set(values, section .. '.' .. key, value)
            end
        else
            settings.set(values, section, inside)
        end
    end
end

---@param values ffi.cdata*
---@return ffi.cdata* # in scratch memory
function settings.copy(values)
    local copy = scratch.reserve('uint8_t', SIZE)
    ffi.copy(copy, values, SIZE)
    return ffi.cast('SidecamSettings *', copy)
end

---@type ffi.cdata*
local inherited

---Settings inside this call's arguments, such as a region's, are changes to these.
---@param values ffi.cdata*
function settings.inherit(values)
    inherited = values
end

---@param changes sidecam.Settings
---@return ffi.cdata*
function settings.place(changes)
    local values = settings.copy(inherited)
    settings.write(values, changes)
    return values
end

---@param values ffi.cdata*
---@return sidecam.Settings
function settings.read(values)
    local sections = {}
    for _, info in ipairs(settings.info) do
        local section, key = info.key:match('(.-)%.(.*)')
        sections[section] = sections[section] or {}
        sections[section][key] = settings.get(values, info.key)
    end
    return sections
end

---@param values ffi.cdata*
---@param text string
---@param keepUnits boolean?
---@param source string # names the text in an error
function settings.readProfile(values, text, keepUnits, source)
    local read = keepUnits and C.sidecam_profile_fit or C.sidecam_profile_parse
    if not read(values, text, #text, profileError) then
        local place = profileError.line > 0 and source .. ':' .. profileError.line or source
        check.fail(place .. ': ' .. ffi.string(profileError.cause))
    end
end

return settings
