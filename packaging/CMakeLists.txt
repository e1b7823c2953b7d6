# What `cmake --install` installs. Each component is one package of `cpack -G DEB`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Installed files find each other by relative paths, so that the prefix may be chosen late, or moved.
function(path_between result from to)
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from} OUTPUT_VARIABLE path)
  set(${result} ${path} PARENT_SCOPE)
endfunction()

function(find_shared_libraries_from folder target)
  if(BUILD_SHARED_LIBS AND UNIX)
    path_between(path ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH
      $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${path})
  endif()
endfunction()

# `needs` holds the linker flags of what a static build depends on.
function(install_library target name description requires needs)
  install(TARGETS ${target} EXPORT sidecam
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}
    ARCHIVE COMPONENT development
    LIBRARY COMPONENT library NAMELINK_COMPONENT development
    RUNTIME COMPONENT library)
  get_target_property(folder ${target} SOURCE_DIR)
  install(DIRECTORY ${folder}/include/ TYPE INCLUDE COMPONENT development)

  if(BUILD_SHARED_LIBS)
    set(needs "")
  endif()
  path_between(to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(library.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)
endfunction()

install_library(sidecam sidecam ${PROJECT_DESCRIPTION} "" -lm)
if(TARGET sidecam_profile)
  install_library(sidecam_profile sidecam-profile "Loads Sidecam's profiles" sidecam -linih)
  find_shared_libraries_from(${CMAKE_INSTALL_FULL_LIBDIR} sidecam_profile)
  install(DIRECTORY ../engine/tuning/profiles DESTINATION ${CMAKE_INSTALL_DATADIR}/sidecam COMPONENT development)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sidecam)
install(EXPORT sidecam NAMESPACE sidecam:: FILE sidecamTargets.cmake
  DESTINATION ${package_folder} COMPONENT development)
# A program that asks for an earlier release still builds with this one.
write_basic_package_version_file(sidecamConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES sidecamConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/sidecamConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT development)

function(install_program target component page section)
  install(TARGETS ${target} RUNTIME COMPONENT ${component})
  find_shared_libraries_from(${CMAKE_INSTALL_FULL_BINDIR} ${target})
  install(FILES ${page}.${section} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT ${component})
endfunction()

if(SIDECAM_PROGRAMS)
  install_program(sidecam_command command sidecam 1)
  install_program(snowfight game snowfight 6)
  install(FILES snowfight.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT game)
  install(FILES snowfight.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT game)
  # The font and Dear ImGui are inside the game, so their notices go with it where the system has them.
  foreach(package fonts-quicksand libimgui-dev)
    install(FILES /usr/share/doc/${package}/copyright OPTIONAL RENAME ${package}.copyright
      DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/snowfight COMPONENT game)
  endforeach()
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(debian.cmake)
endif()
