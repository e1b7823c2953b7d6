# How this project's targets are declared. Nothing here reaches a project that includes ours.

# The language level and warnings of all our code.
function(sidecam_compile_options target)
  set_target_properties(${target} PROPERTIES C_STANDARD 17 C_EXTENSIONS OFF CXX_STANDARD 17)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow
                                             $<$<BOOL:${SIDECAM_WERROR}>:-Werror>)
  endif()
endfunction()

# sidecam_module(NAME [FOLDERS subfolders...] [USES targets...]): the sources of the current folder and of those
# subfolders, less main.c, as a library. Its headers are included as "folder/file.h".
function(sidecam_module name)
  cmake_parse_arguments(ARG "" "" "FOLDERS;USES" ${ARGN})
  list(TRANSFORM ARG_FOLDERS APPEND /*.c)
  file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp ${ARG_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  sidecam_compile_options(${name})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${parent}>)
  target_link_libraries(${name} PUBLIC ${ARG_USES})
endfunction()

# sidecam_program(TARGET FOLDER SOURCES files... USES targets...): an executable in build/FOLDER.
function(sidecam_program target folder)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_executable(${target} ${ARG_SOURCES})
  sidecam_compile_options(${target})
  target_link_libraries(${target} PRIVATE ${ARG_USES})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
endfunction()

# sidecam_embed(TARGET SYMBOL files...): defines `const EmbeddedFile SYMBOL[]` (see core/embedded.h).
function(sidecam_embed target symbol)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${script} ${ARGN} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${source} -DSYMBOL=${symbol} "-DFILES=${ARGN}" -P ${script})
  target_sources(${target} PRIVATE ${source})
endfunction()
