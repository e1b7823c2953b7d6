-- Drawing through a camera in LÖVE, with the calls that its other camera libraries have.
local folder = (...):match('(.*%.)')
local api = require(folder .. 'generated.api')
local makers = require(folder .. 'camera')

---@class sidecam.Camera
---@field _viewport {x: number, y: number, width: number, height: number}?
local Camera = api.Camera

---That of the last attach(), or else the window.
---@param camera sidecam.Camera
---@return number x, number y, number width, number height
local function viewportOf(camera)
    local viewport = camera._viewport
    if viewport then
        return viewport.x, viewport.y, viewport.width, viewport.height
    end
    return 0, 0, love.graphics.getDimensions()
end

---Until detach(), drawing is in the world's units. The viewport is the whole canvas or window unless given, and
---its shape becomes the camera's aspect.
---@param x number?
---@param y number?
---@param width number?
---@param height number?
---@param view sidecam.View? # to draw in place of the camera's own, such as one of a split screen
function Camera:attach(x, y, width, height, view)
    local graphics = love.graphics
    local canvas = graphics.getCanvas()
    local fullWidth, fullHeight = graphics.getDimensions()
    if canvas then
        fullWidth, fullHeight = (type(canvas) == 'table' and canvas[1][1] or canvas):getDimensions()
    end
    local port = self._viewport or {}
    port.x, port.y, port.width, port.height = x or 0, y or 0, width or fullWidth, height or fullHeight
    self._viewport = port
    self:setAspect(port.width / port.height)

    view = view or self.view
    local scale = port.height / view.height
    graphics.push('all')
    if width then
        graphics.intersectScissor(port.x, port.y, port.width, port.height)
    end
    graphics.translate(port.x + port.width / 2, port.y + port.height / 2)
    graphics.scale(scale, view.yDown and scale or -scale)
    graphics.rotate(-math.rad(view.roll))
    graphics.translate(-view.centre.x, -view.centre.y)
end

function Camera.detach(_)
    love.graphics.pop()
end

---Calls `draw` between attach() and detach().
---@param draw fun()
function Camera:draw(draw)
    self:attach()
    draw()
    self:detach()
end

---From the window's pixels, such as the mouse's, to -1 to 1 with y up: the form of `input.cursor`.
---@param x number
---@param y number
---@return number x, number y
function Camera:toCursor(x, y)
    local left, top, width, height = viewportOf(self)
    return 2 * (x - left) / width - 1, 1 - 2 * (y - top) / height
end

---From the window's pixels to the world.
---@param x number
---@param y number
---@return number x, number y
function Camera:toWorld(x, y)
    return self.view:screenToWorld(self:toCursor(x, y))
end

---From the world to the window's pixels.
---@param x number
---@param y number
---@return number x, number y
function Camera:toScreen(x, y)
    local left, top, width, height = viewportOf(self)
    local across, up = self.view:worldToScreen(x, y)
    return left + (1 + across) * width / 2, top + (1 - up) * height / 2
end

local COLOURS = {
    deadZone = {1, 0.82, 0.25},
    keepInView = {1, 0.42, 0.42},
    target = {1, 1, 1},
    point = {0.36, 1, 0.56},
    lead = {0.36, 1, 0.56},
}
local LEVEL_COLOUR = {0.5, 0.82, 1}

---@param shape sidecam.Shape
---@param pixel number
local function drawShape(shape, pixel)
    local graphics, kind, path, min, max = love.graphics, shape.kind, shape.path, shape.box.min, shape.box.max
    if #path > 0 then
        for i = 1, kind == 'outline' and #path or #path - 1 do
            local to = path[i % #path + 1]
            graphics.line(path[i].x, path[i].y, to.x, to.y)
        end
    elseif kind == 'point' then
        graphics.circle('line', min.x, min.y, 3 * pixel, 12)
    elseif kind == 'lead' or min.x == max.x or min.y == max.y then -- LÖVE draws no flat rectangle
        graphics.line(min.x, min.y, max.x, max.y)
    elseif kind == 'cue' then
        graphics.circle('line', (min.x + max.x) / 2, (min.y + max.y) / 2, (max.x - min.x) / 2, 64)
    else
        graphics.rectangle('line', min.x, min.y, max.x - min.x, max.y - min.y)
    end
end

---Draws the dead zone, bounds, regions and the rest. Call it while attached.
---@param level sidecam.Level?
function Camera:drawDebug(level)
    local pixel = self.view.height / select(4, viewportOf(self))
    love.graphics.push('all')
    love.graphics.setLineWidth(2 * pixel)
    for _, shape in ipairs(self:debugShapes(level)) do
        local colour = COLOURS[shape.kind] or LEVEL_COLOUR
        love.graphics.setColor(colour[1], colour[2], colour[3], shape.active and 1 or 0.45)
        drawShape(shape, pixel)
    end
    love.graphics.pop()
end

local drawing = {}

---A camera in LÖVE's terms: pixels, with y down. Profiles that it loads are converted to them.
---@param changes sidecam.Settings? # view.height is the pixels seen from top to bottom; the window's
---@return sidecam.Camera
function drawing.newForLove(changes)
    local width, height = love.graphics.getDimensions()
    local camera = makers.new()
    camera:convertSettings(changes and changes.view and changes.view.height or height, true)
    camera:setAspect(width / height)
    camera._keepsUnits = true
    return camera:configure(changes or {})
end

return drawing
