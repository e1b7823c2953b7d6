-- A small platformer. Run it with `love example`.
local sidecam = require('sidecam')
local world = require('world')

local HARD_LANDING, PEEK = 1000, 150
---@type sidecam.Quake
local THUD = {distance = 12, time = 0.35, direction = {x = 0, y = 1}}

local player = world.player
local camera = sidecam.newForLove({bounds = {left = 0, top = 0, right = world.width, bottom = world.height}})
camera:loadProfile('platformer.ini')
camera:set('platform.rise', 170) -- the view ignores a jump of up to this many pixels

---@type sidecam.Input
local input = {target = {size = {x = player.width, y = player.height}}, peek = {x = 0, y = 0}}
local zoomed, guides = false, false

---@param dt number
function love.update(dt)
    dt = math.min(dt, 0.1)
    local down = love.keyboard.isDown
    local push = (down('right', 'd') and 1 or 0) - (down('left', 'a') and 1 or 0)
    if world.update(dt, push, down('space')) > HARD_LANDING then
        camera:addQuake(THUD)
    end
    input.target.airborne, input.target.facing = not player.grounded, player.facing
    input.peek.y = PEEK * ((down('up', 'w') and 1 or 0) - (down('down', 's') and 1 or 0))
    camera:update(dt, player.x, player.y, input)
end

---@param key string
function love.keypressed(key)
    if key == 'z' then
        zoomed = not zoomed
        camera:zoomTo(zoomed and 1.6 or 1)
    elseif key == 'g' then
        guides = not guides
    elseif key == 'escape' then
        love.event.quit()
    end
end

---@param part number # the layer's depth behind the level, as a multiple of the eye's distance in front of it
---@param top number
---@param ... number # its colour
local function drawLayer(part, top, ...)
    love.graphics.push()
    love.graphics.translate(camera.view:parallax(part * camera.view.distance))
    world.drawHills(top, ...)
    love.graphics.pop()
end

function love.draw()
    love.graphics.clear(0.79, 0.87, 0.96)
    camera:attach()
    drawLayer(4, 70, 0.62, 0.73, 0.88)
    drawLayer(1.2, 420, 0.44, 0.58, 0.77)
    world.draw()
    if guides then
        camera:drawDebug()
    end
    camera:detach()

    love.graphics.setColor(0.06, 0.09, 0.17, 0.8)
    love.graphics.rectangle('fill', 12, 12, 420, 30)
    love.graphics.setColor(1, 1, 1)
    love.graphics.print('Arrows run and look · Space jumps · Z zooms · G shows guides', 22, 20)
end
