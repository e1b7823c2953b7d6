-- Plain LuaJIT does not look for a folder's init.lua beside the script.
return require(... .. '.init')
