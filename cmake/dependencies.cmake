# What the library links to. The installed package reads this too.
find_package(Clingo 5.8 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(nlohmann_json 3.12 REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)

# These have no CMake package that can be counted on.
foreach(name IN ITEMS lz4 miniz plutovg quickjs snappy z zstd)
  if(NOT TARGET chartlore::${name})
    find_library(CHARTLORE_${name}_LIBRARY ${name} PATH_SUFFIXES ${name} REQUIRED)
    add_library(chartlore::${name} UNKNOWN IMPORTED)
    set_target_properties(chartlore::${name} PROPERTIES IMPORTED_LOCATION ${CHARTLORE_${name}_LIBRARY})
  endif()
endforeach()
