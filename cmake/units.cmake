# Headers and the JSON library's templates cost more to compile than most files do, so files are compiled
# together in units. A unit has at most about `unit_size` bytes from one folder, which keeps an edit to some
# twenty seconds. With CHARTLORE_LARGE_UNITS it is a whole top-level folder, which makes a clean build quicker.
# So the files under such a folder cannot give two private helpers the same name.
set(unit_size 30000)

function(compile_in_units target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} is_generated)
    if(is_generated)
      set(unit generated)
    elseif(CHARTLORE_LARGE_UNITS)
      string(REGEX REPLACE "^([^/]+)/([^/]+).*" "\\1_\\2" unit ${folder})
    else()
      string(MAKE_C_IDENTIFIER ${folder} name)
      file(SIZE ${source} size)
      math(EXPR ${name}_filled "${${name}_filled} + ${size}")
      if(NOT DEFINED ${name}_count OR ${name}_filled GREATER unit_size)
        math(EXPR ${name}_count "${${name}_count} + 1")
        set(${name}_filled ${size})
      endif()
      set(unit ${name}_${${name}_count})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

# These are a quarter of a small unit's time.
function(precompile_common_headers target)
  if(CHARTLORE_LARGE_UNITS)
    return()
  endif()
  target_precompile_headers(${target} PRIVATE <fmt/format.h> <fmt/ranges.h> <nlohmann/json.hpp> <algorithm> <chrono>
    <deque> <filesystem> <functional> <map> <mutex> <optional> <ranges> <set> <span> <unordered_map>)
endfunction()
