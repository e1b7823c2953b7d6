-- The example's level and player. Nothing here concerns the camera.
local world = {width = 4200, height = 1200}

local RUN, JUMP, SPRING, GRAVITY = 420, 720, 1400, 1800

-- Each is x, y, width and height. The player can jump up through them.
local LEDGES = {
    {0, 1040, 4200, 160}, {700, 930, 160, 28}, {960, 830, 160, 28}, {1220, 740, 200, 28}, {1560, 740, 120, 28},
    {1820, 700, 260, 28}, {2640, 560, 420, 28}, {3180, 470, 160, 28}, {3460, 400, 300, 28},
}
local SPRING_X = 2480

local player = {x = 420, y = 1014, vx = 0, vy = 0, width = 32, height = 52, facing = 1, grounded = true}
world.player = player

---@param dt number
---@param push number # -1 to 1
---@param jump boolean
---@return number # the speed at which the player has just landed, or 0
function world.update(dt, push, jump)
    if player.grounded and math.abs(player.x - SPRING_X) < 40 and player.y > 1000 then
        player.vy = -SPRING
    elseif player.grounded and jump then
        player.vy = -JUMP
    end
    player.facing = push ~= 0 and push or player.facing
    player.vx = player.vx + (push * RUN - player.vx) * (1 - math.exp(-8 * dt))
    player.vy = player.vy + GRAVITY * dt
    player.x = math.max(player.width / 2, math.min(player.x + player.vx * dt, world.width - player.width / 2))
    local feet, speed = player.y + player.height / 2, player.vy
    player.y, player.grounded = player.y + speed * dt, false
    for _, ledge in ipairs(LEDGES) do
        local over = math.abs(player.x - ledge[1] - ledge[3] / 2) < (ledge[3] + player.width) / 2
        if over and feet <= ledge[2] and player.y + player.height / 2 > ledge[2] then
            player.y, player.vy, player.grounded = ledge[2] - player.height / 2, 0, true
            return speed
        end
    end
    return 0
end

---@param top number
---@param red number
---@param green number
---@param blue number
function world.drawHills(top, red, green, blue)
    love.graphics.setColor(red, green, blue)
    for i = -8, 22 do
        local x, peak = i * 230 + 70 * math.sin(i * 12.9 + top), top + 60 * math.sin(i * 4.7 + top)
        love.graphics.polygon('fill', x - 620, peak + 700, x, peak, x + 620, peak + 700)
    end
end

function world.draw()
    local graphics = love.graphics
    graphics.setColor(0.18, 0.42, 0.37)
    for x = 120, world.width, 310 do
        graphics.polygon('fill', x - 34, 1040, x, 920 + 25 * math.sin(x), x + 34, 1040)
    end
    for _, ledge in ipairs(LEDGES) do
        graphics.setColor(0.22, 0.27, 0.42)
        graphics.rectangle('fill', unpack(ledge))
        graphics.setColor(0.96, 0.97, 1)
        graphics.rectangle('fill', ledge[1], ledge[2], ledge[3], 10)
    end
    graphics.setColor(1, 0.77, 0.19)
    graphics.rectangle('fill', SPRING_X - 32, 1024, 64, 16)
    graphics.setColor(0.91, 0.28, 0.25)
    graphics.rectangle('fill', player.x - 16, player.y - 26, player.width, player.height, 10)
    graphics.setColor(1, 1, 1)
    graphics.rectangle('fill', player.x - 8 + 6 * player.facing, player.y - 16, 16, 10, 4)
end

return world
