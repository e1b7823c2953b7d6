-- Plays the example at a fixed step, and checks on the drawn pixels that the camera's answers are true.
local function picture(draw, width, height)
    local canvas = love.graphics.newCanvas(width, height)
    canvas:renderTo(draw)
    return canvas:newImageData()
end

local function isRed(image, x, y)
    local red, green = image:getPixel(math.floor(x), math.floor(y))
    return red > 0.8 and green < 0.4
end

local function checkExample(camera, player)
    local held = {}
    love.keyboard.isDown = function(key) return held[key] or false end
    local function play(frames)
        for frame = 1, frames do
            love.update(1 / 60)
            if frame % 30 == 0 then
                local x, y = camera:toScreen(player.x, player.y + 10)
                assert(isRed(picture(love.draw), x, y), 'the player is not drawn where the camera says')
            end
        end
    end
    play(30)
    assert(camera.view.centre.y + camera.view.height / 2 <= 1200, 'the view is outside the level')
    held.right = true
    play(210)
    assert(camera.view.centre.x > 1500, 'the camera has not followed')
    love.keypressed('z')
    love.keypressed('g')
    play(180)
    assert(camera.view.zoom > 1.5, 'the camera has not zoomed')
end

-- Rolled, zoomed and in a part of a canvas, with y either way.
local function checkAttach(camera)
    local unit = camera:get('view.height') / 18
    camera:configure({view = {roll = 25}}):zoomTo(1.3)
    camera:update(1 / 60, 100, 50)
    local x, y = 100 + 4 * unit, 50 + 3 * unit
    local image = picture(function()
        camera:attach(200, 40, 300, 240)
        love.graphics.setColor(0, 0, 1)
        love.graphics.rectangle('fill', -9999, -9999, 19999, 19999)
        love.graphics.setColor(1, 0, 0)
        love.graphics.circle('fill', x, y, unit / 3, 16)
        camera:detach()
    end, 640, 360)
    assert(select(4, image:getPixel(190, 100)) == 0, 'drawing has left the viewport')
    assert(love.graphics.getStackDepth() == 0 and not love.graphics.getScissor())
    camera:update(0, 100, 50)
    assert(isRed(image, camera:toScreen(x, y)), 'toScreen() and attach() disagree')
    local backX, backY = camera:toWorld(camera:toScreen(x, y))
    assert(math.abs(backX - x) + math.abs(backY - y) < 1e-6)
end

return function(camera, player)
    checkExample(camera, player)
    checkAttach(require('sidecam').new())
    checkAttach(require('sidecam').newForLove())
    os.exit(0)
end
