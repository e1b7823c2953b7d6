-- Sidecam, a side-view follow camera, for LuaJIT and LÖVE. This folder may lie anywhere on the module path.
local folder = (...):gsub('%.init$', ''):gsub('/', '.') .. '.'
local makers = require(folder .. 'camera')

local sidecam = {
    new = makers.new,
    newForLove = require(folder .. 'drawing').newForLove,
    newSplitScreen = makers.newSplitScreen,
    settingInfo = require(folder .. 'settings').info,
    version = require(folder .. 'generated.declarations').version,
}

return setmetatable(sidecam, {__index = require(folder .. 'generated.api').exports})
