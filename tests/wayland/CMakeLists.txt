if(NOT TARGET third_party::wayland)
  return()
endif()

add_test(NAME wayland.weston
  COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset"
          bash ${CMAKE_CURRENT_SOURCE_DIR}/weston_test.sh $<TARGET_FILE:snowfight> ${glfw_VERSION})
set_tests_properties(wayland.weston PROPERTIES TIMEOUT 600 RESOURCE_LOCK display)
