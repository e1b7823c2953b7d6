-- Loads the shared library that lies beside this file.
local ffi = require('ffi')
local folder = (...):match('(.*%.)')
local version = require(folder .. 'generated.declarations').version

local FILE = ({Windows = 'sidecam.dll', OSX = 'libsidecam.dylib'})[ffi.os] or 'libsidecam.so'

---The system cannot load a library from inside a .love archive, so there it is looked for beside the archive.
---@return string[]
local function places()
    local here = debug.getinfo(1, 'S').source:match('^@(.*[/\\])') or './'
    if not (love and love.filesystem) then
        return {here .. FILE}
    end
    local game = love.filesystem.getRealDirectory(here .. 'library.lua') or '.'
    local beside = love.filesystem.getSourceBaseDirectory()
    return {game .. '/' .. here .. FILE, beside .. '/' .. FILE, beside .. '/' .. here .. FILE}
end

local failures = {}
for _, path in ipairs(places()) do
    local loaded, library = pcall(ffi.load, path)
    if loaded then
        local found = ffi.string(library.sidecam_version())
        if found ~= version then
            error(('%s is Sidecam %s, but the Lua files are %s'):format(path, found, version), 0)
        end
        return library
    end
    failures[#failures + 1] = tostring(library)
end
error(('sidecam cannot load %s:\n%s'):format(FILE, table.concat(failures, '\n')), 0)
