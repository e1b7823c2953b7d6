-- The camera's own calls, beside those that are generated, and the split screen.
local ffi = require('ffi')
local folder = (...):match('(.*%.)')
local C = require(folder .. 'library')
local api = require(folder .. 'generated.api')
local check = require(folder .. 'check')
local scratch = require(folder .. 'scratch')
local settings = require(folder .. 'settings')

local CAMERA_SIZE = tonumber(C.sidecam_size_of('Sidecam')) --[[@as integer]]
local SETTINGS_OFFSET, VIEW_OFFSET = C.sidecam_offset_of('Sidecam.settings'), C.sidecam_offset_of('Sidecam.view')

---An update's input when it has only a time and a position. All the rest stays zero.
---@type any
local plainInput = ffi.new('SidecamInput')
local newView = ffi.new('SidecamView')

---A value that the camera refuses raises an error, and changes nothing.
---@class sidecam.Camera
---@field view sidecam.View # every update fills in this same table, so copy what you want to keep
---@field _memory any
---@field _state ffi.cdata*
---@field _settings ffi.cdata*
---@field _shapes sidecam.Shape[]
---@field _keepsUnits boolean?
local Camera = api.Camera

local Blocks = ffi.typeof('$[?]', ffi.typeof('struct __attribute__((aligned(16))) { uint8_t bytes[16]; }'))

---@param size number
---@return any # aligned as malloc() would
local function allocate(size)
    return ffi.new(Blocks, math.ceil(size / 16))
end

---@return sidecam.Camera
local function blankCamera()
    local memory = allocate(CAMERA_SIZE)
    return setmetatable({
        view = api.newView(),
        _memory = memory,
        _state = ffi.cast('Sidecam *', memory),
        _settings = ffi.cast('SidecamSettings *', ffi.cast('char *', memory) + SETTINGS_OFFSET),
        _shapes = {},
    }, Camera)
end

---@param camera sidecam.Camera
---@param level sidecam.Level?
---@return ffi.cdata*?
local function placeLevel(camera, level)
    if not level then
        return nil
    end
    settings.inherit(camera._settings)
    local copy = scratch.reserve('SidecamLevel', 1)
    api.writeLevel(copy[0], level, 'level')
    return copy
end

function Camera:_refreshView()
    api.readView(ffi.cast('SidecamView *', ffi.cast('char *', self._memory) + VIEW_OFFSET), self.view)
end

---@param values ffi.cdata*
---@return sidecam.Camera
function Camera:_adoptSettings(values)
    check.accepted(C.sidecam_configure(self._state, values))
    self:_refreshView()
    return self
end

---Takes one frame. If part of the input is refused, the camera carries on without that part, fills in `view`,
---and then raises the error.
---@param dt number # seconds; 0 pauses
---@param x number? # where the target's centre is drawn; nil for no single target
---@param y number?
---@param input sidecam.Input? # all else that takes part in this frame; read during the call, and not kept
---@return sidecam.View
function Camera:update(dt, x, y, input)
    local frame = plainInput
    if input then
        scratch.release()
        settings.inherit(self._settings)
        frame = scratch.reserve('SidecamInput', 1)
        api.writeInput(frame, input, 'input')
    end
    frame.dt = check.number(dt, 'dt')
    if x or y or not input then
        frame.target.position.x, frame.target.position.y = check.number(x, 'x'), check.number(y, 'y')
    end
    C.sidecam_update_p(self._state, frame, newView)
    local view = api.readView(newView, self.view)
    if view.refused then
        check.fail(view.refused)
    end
    return view
end

---Changes the given settings, all or none, at any time: the view eases to them.
---@param changes sidecam.Settings
---@return sidecam.Camera
function Camera:configure(changes)
    scratch.release()
    local values = settings.copy(self._settings)
    settings.write(values, changes)
    return self:_adoptSettings(values)
end

---@param name string # as in Lua, deadZone.left, or as in a profile, dead_zone.left
---@param value number | boolean | string
---@return sidecam.Camera
function Camera:set(name, value)
    scratch.release()
    local values = settings.copy(self._settings)
    settings.set(values, name, value)
    return self:_adoptSettings(values)
end

---@param name string
---@return any
function Camera:get(name)
    return settings.get(self._settings, name)
end

---A copy of every setting.
---@return sidecam.Settings
function Camera:getSettings()
    return settings.read(self._settings)
end

---Takes the settings in the text of a profile, all or none.
---@param text string
---@param options? {keepUnits: boolean?, name: string?} # keepUnits converts it to this camera's units
---@return sidecam.Camera
function Camera:parseProfile(text, options)
    local keepUnits = options and options.keepUnits
    if keepUnits == nil then
        keepUnits = self._keepsUnits
    end
    scratch.release()
    local values = settings.copy(self._settings)
    settings.readProfile(values, text, keepUnits, options and options.name or 'profile')
    return self:_adoptSettings(values)
end

---@param path string
---@return string? text, any problem
local function readFile(path)
    if love and love.filesystem and love.filesystem.getInfo(path) then
        local text, problem = love.filesystem.read(path)
        return text, problem
    end
    local file, problem = io.open(path, 'rb')
    if not file then
        return nil, problem
    end
    local text, cause = file:read('*a')
    file:close()
    return text, cause and path .. ': ' .. cause
end

---The same for a file, such as one saved from the lab. In LÖVE the game's own files are tried first.
---@param path string
---@param options? {keepUnits: boolean?}
---@return sidecam.Camera
function Camera:loadProfile(path, options)
    local text, problem = readFile(path)
    if not text then
        check.fail(problem)
    end
    return self:parseProfile(text --[[@as string]], {keepUnits = options and options.keepUnits, name = path})
end

---A camera that continues exactly as this one would.
---@return sidecam.Camera
function Camera:clone()
    local copy = blankCamera()
    ffi.copy(copy._memory, self._memory, CAMERA_SIZE)
    copy._keepsUnits = self._keepsUnits
    copy:_refreshView()
    return copy
end

---Describes the last update for a debug overlay, in world units. The next call reuses the list.
---@param level sidecam.Level?
---@return sidecam.Shape[]
function Camera:debugShapes(level)
    scratch.release()
    local copy, shapes = placeLevel(self, level), self._shapes
    local count = tonumber(C.sidecam_debug_shapes(self._state, copy, nil, 0)) --[[@as integer]]
    local found = scratch.reserve('SidecamShape', count)
    C.sidecam_debug_shapes(self._state, copy, found, count)
    for i = 1, math.max(count, #shapes) do
        shapes[i] = i <= count and api.readShape(found[i - 1], shapes[i] or api.newShape()) or nil
    end
    return shapes
end

---Two cameras' views on one screen. They are the same while the targets are near, and part smoothly.
---@class sidecam.SplitScreen : sidecam.Split
---@field _memory any
local SplitScreen = {}
SplitScreen.__index = SplitScreen

---Call it after updating both cameras, with the same `dt` and level.
---@param first sidecam.Camera
---@param second sidecam.Camera
---@param dt number
---@param level sidecam.Level?
---@return sidecam.SplitScreen
function SplitScreen:update(first, second, dt, level)
    if not (first and first._state and second and second._state) then
        check.fail('a split screen needs two cameras')
    end
    scratch.release()
    local state = ffi.cast('SidecamSplit *', self._memory)
    C.sidecam_split(state, first._state, second._state, check.number(dt, 'dt'), placeLevel(first, level))
    return api.readSplit(state, self)
end

local makers = {}

---Its first frame is already framed. The defaults suit a view 18 units high, with y up.
---@param changes sidecam.Settings?
---@return sidecam.Camera
function makers.new(changes)
    local camera = blankCamera()
    C.sidecam_new_p(camera._state)
    return camera:configure(changes or {})
end

---@return sidecam.SplitScreen
function makers.newSplitScreen()
    local split = setmetatable(api.newSplit(), SplitScreen)
    split._memory = allocate(tonumber(C.sidecam_size_of('SidecamSplit')) --[[@as integer]])
    return split
end

return makers
