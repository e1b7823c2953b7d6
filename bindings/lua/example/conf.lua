---@param config table
function love.conf(config)
    config.window.title = 'Sidecam in LÖVE'
    config.window.width, config.window.height, config.window.resizable = 960, 540, true
    config.modules.audio = false
end
