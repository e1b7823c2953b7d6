# A project of its own, to copy and start from. It needs Sidecam installed: see docs/install.md.
cmake_minimum_required(VERSION 3.21)
project(sidecam_examples C)

find_package(sidecam REQUIRED)
add_executable(minimal minimal.c)
target_link_libraries(minimal PRIVATE sidecam::sidecam)

find_package(glfw3)
find_package(OpenGL)
if(glfw3_FOUND AND OpenGL_FOUND)
  add_executable(glfw_opengl glfw_opengl.c)
  target_link_libraries(glfw_opengl PRIVATE sidecam::sidecam glfw OpenGL::GL)
endif()

find_package(SDL2)
if(SDL2_FOUND)
  add_executable(sdl2_pixels sdl2_pixels.c)
  target_link_libraries(sdl2_pixels PRIVATE sidecam::sidecam SDL2::SDL2)
endif()
