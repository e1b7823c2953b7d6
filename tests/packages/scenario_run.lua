-- Plays the scenario through the Lua module.
local sidecam = require('sidecam')

local camera, second, split = sidecam.new(), sidecam.new(), sidecam.newSplitScreen()
local receivers = {camera = camera, second = second, view = camera.view, sidecam = sidecam}

local function show(path, value)
    if type(value) == 'table' then
        for key, each in pairs(value == camera and {} or value) do
            if key ~= '_memory' then
                show(path .. '.' .. (type(key) == 'number' and key - 1 or key), each)
            end
        end
    elseif value ~= nil then
        print(path .. ' ' .. (type(value) == 'number' and ('%.17g'):format(value) or tostring(value)))
    end
end

local function take(receiver, key, ...)
    if receiver == 'split' then
        return split:update(camera, second, ...)
    end
    local self = receivers[receiver]
    local worked, first, y
    if self == sidecam then
        worked, first, y = pcall(sidecam[key], ...)
    else
        worked, first, y = pcall(self[key == 'settings' and 'getSettings' or key], self, ...)
    end
    if not worked then
        return key == 'update' and camera.view.refused == first and camera.view or {refused = first}
    end
    return y and {x = first, y = y} or first
end

for index, step in ipairs(require('scenario_steps')) do
    show(index - 1, take(step()))
end
