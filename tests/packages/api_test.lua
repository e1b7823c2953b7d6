-- What is Lua's own in the module. scenario_test.sh holds its results to the C library's.
local sidecam = require('sidecam')

local DT = 1 / 60
local camera = sidecam.new()

-- The error must point at this file, not into the module.
local function raises(text, action)
    local worked, message = pcall(action)
    assert(not worked, 'no error: ' .. text)
    assert(message:find('^api_test%.lua:%d+: ') and message:find(text, 1, true), message)
end

local function refusesSettings(text, changes)
    changes.view = {roll = 5}
    raises(text, function() camera:configure(changes) end)
    assert(camera:get('view.roll') == 0)
end

local function refusesInput(text, input)
    raises(text, function() camera:update(DT, 0, 0, input) end)
end

assert(sidecam.version == arg[1])
assert(sidecam.Side.top == 8)
for _, info in ipairs(sidecam.settingInfo) do
    assert(camera:get(info.name) == info.default and camera:get(info.key) == info.default, info.name)
end

refusesSettings('glide.time must be from', {glide = {time = -1}})
refusesSettings('did you mean "glide.time"', {glide = {tmie = 1}})
refusesSettings('follow.law must be glide', {follow = {law = 'spring'}})
refusesSettings('platform.snap must be true or false', {platform = {snap = 0}})
refusesSettings('bounds.left must not', {bounds = {left = 5, right = 1}})
refusesInput("has no field 'airbourne'", {target = {airbourne = true}})
refusesInput('input.follow must be one of', {follow = 'everyone'})
refusesInput('member.id must be a whole number', {members = {{id = 'ann', position = {0, 0}}}})
refusesInput('member.position must be a point', {members = {{id = 1}}})
refusesInput('input.shots must be a list', {shots = {id = 1, centre = {0, 0}}})
raises('y must be a number', function() camera:update(DT, 0) end)
raises('zoom must be', function() camera:zoomTo(-1) end)

-- A refused update fills in the view first, and its input does not linger.
raises('shot', function() camera:update(DT, 50, 0, {shots = {{id = 1, centre = {0 / 0, 0}}}}) end)
assert(camera.view.centre.x == 50 and camera.view.refused)
assert(camera:update(DT, 50, 0).refused == nil)

assert(camera:loadProfile('lab.ini'):get('glide.time') == 0.45)
raises('profile:3: glide.time must be', function() camera:parseProfile('[glide]\r\ntime = 1\r\ntime = soon') end)
raises('first.lua:1: ', function() camera:loadProfile('first.lua') end)
raises('absent.ini: No such file', function() camera:loadProfile('absent.ini') end)
assert(camera:get('glide.time') == 0.45)
local pixels = sidecam.new({view = {height = 180, yDown = true}}):loadProfile('lab.ini', {keepUnits = true})
assert(pixels:get('deadZone.left') == 10 * camera:get('deadZone.left') and pixels:get('view.yDown'))

local copy = camera:clone()
for frame = 1, 30 do
    assert(copy:update(DT, 50 + frame, 0).centre.x == camera:update(DT, 50 + frame, 0).centre.x)
end
assert(copy.view ~= camera.view and copy.view.centre.x > 50)

-- A level that outgrows the scratch memory many times within one call, while the collector runs.
local regions = {}
for i = 1, 20000 do
    local x = 50 * i
    regions[i] = {area = {min = {x, -20}, max = {x + 50, 20}}, rail = {{x, 3}, {x + 50, 3}}}
end
collectgarbage('setpause', 50)
assert(sidecam.new():update(DT, 75, 0, {level = {regions = regions}}).centre.y == 3)
