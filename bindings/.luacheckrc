std = 'luajit+love'
max_line_length = 120
files['lua/sidecam/generated'] = {max_line_length = false}
files['tests/love_test.lua'] = {ignore = {'122'}} -- it replaces love.keyboard.isDown
