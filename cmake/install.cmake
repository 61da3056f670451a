include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/chartlore)
write_basic_package_version_file(chartloreConfigVersion.cmake COMPATIBILITY SameMinorVersion)

install(TARGETS chartlore-cli)
install(TARGETS chartlore EXPORT chartloreTargets)
install(EXPORT chartloreTargets NAMESPACE chartlore:: DESTINATION ${package_folder})
install(FILES cmake/chartloreConfig.cmake cmake/dependencies.cmake ${PROJECT_BINARY_DIR}/chartloreConfigVersion.cmake
  DESTINATION ${package_folder})
install(DIRECTORY include/chartlore DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

# The binary has its own copy of these. They are here for clingo, and to start one's own from.
install(DIRECTORY domains knowledge models DESTINATION ${CMAKE_INSTALL_DATADIR}/chartlore)
