# A script that runs NPM unless the packages are up to date. Several build folders share them.
if(${CMAKE_CURRENT_LIST_DIR}/../package-lock.json IS_NEWER_THAN ${CMAKE_CURRENT_LIST_DIR}/../node_modules/.package-lock.json)
  execute_process(COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error COMMAND_ERROR_IS_FATAL ANY)
endif()
