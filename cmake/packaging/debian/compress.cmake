# CPack runs this on the staged files. Debian wants these compressed, with no time stamp.
file(GLOB_RECURSE files "${CPACK_TEMPORARY_DIRECTORY}/*")
list(FILTER files INCLUDE REGEX "/usr/share/(man/.*|doc/[^/]*/changelog)$")
execute_process(COMMAND gzip --best --no-name ${files} COMMAND_ERROR_IS_FATAL ANY)
