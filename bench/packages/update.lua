-- luajit update.lua CASE [COUNT] <path: prints the nanoseconds of an update through the Lua module.
local ffi = require('ffi')
local sidecam = require('sidecam')

local count = tonumber(arg[2]) or 0
local PASSES = count > 100 and 3 or 100
local bytes = io.read('*a')
local path, frames = ffi.cast('const double *', bytes), #bytes / 16

---@type sidecam.Region[]
local regions = {}
for i = 0, count - 1 do
    local area = {min = {x = 40 * i, y = -1000}, max = {x = 40 * i + 30, y = 1000}}
    regions[i + 1] = {area = area, zoom = i % 2 == 1 and 0.8 or 1.2}
end
---@type table<string, sidecam.Input>
local inputs = {target = {target = {size = {x = 1, y = 2}, airborne = false}}, regions = {level = {regions = regions}}}
local input = inputs[arg[1]]

local best = math.huge
for _ = 1, PASSES do
    local camera = sidecam.new()
    local began = os.clock()
    for at = 0, #bytes / 8 - 2, 2 do
        camera:update(1 / 60, path[at], path[at + 1], input)
    end
    best = math.min(best, (os.clock() - began) / frames * 1e9)
end
print(best)
