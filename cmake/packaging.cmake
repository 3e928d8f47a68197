# `cmake --install`, and the Debian packages that `cpack` makes: isosweep (the client) and isosweep-server.
set(ISOSWEEP_SITE "" CACHE PATH "A built browser client, to install with the server")
if(WIN32)
  include("${CMAKE_CURRENT_LIST_DIR}/windows/packaging.cmake")
  return()
endif()

set(packaging "${CMAKE_CURRENT_LIST_DIR}/packaging")

# For the libraries whose code is compiled into the programs. Further arguments go to install().
function(isosweep_install_notices package)
  set(folder "${CMAKE_INSTALL_DATADIR}/doc/${package}")
  install(FILES "${packaging}/copyright" DESTINATION "${folder}" ${ARGN})
  foreach(library libcli11-dev libfast-float-dev libfmt-dev libqrcodegen-dev libspdlog-dev nlohmann-json3-dev)
    file(REAL_PATH "/usr/share/doc/${library}/copyright" notice)
    install(FILES "${notice}" DESTINATION "${folder}/third-party" RENAME ${library} OPTIONAL ${ARGN})
  endforeach()
endfunction()

# The manual keeps the layout that its links expect.
function(isosweep_install_documents package component)
  set(folder "${CMAKE_INSTALL_DATADIR}/doc/${package}")
  install(FILES README.md CHANGELOG.md "${packaging}/debian/changelog" DESTINATION "${folder}" COMPONENT ${component})
  install(DIRECTORY docs DESTINATION "${folder}" COMPONENT ${component})
  install(FILES proto/README.md proto/schema.json DESTINATION "${folder}/proto" COMPONENT ${component})
  install(FILES proto/compact/README.md DESTINATION "${folder}/proto/compact" COMPONENT ${component})
  install(FILES docker/Caddyfile docker/alerts.yaml docker/nginx.conf DESTINATION "${folder}/docker"
          COMPONENT ${component})
  install(FILES docker/cluster/haproxy.cfg DESTINATION "${folder}/docker/cluster" COMPONENT ${component})
  isosweep_install_notices(${package} COMPONENT ${component})
  # EXCLUDE_FROM_ALL keeps a file for the packages, out of a plain `cmake --install`.
  install(FILES "${packaging}/debian/${package}.overrides" DESTINATION "${CMAKE_INSTALL_DATADIR}/lintian/overrides"
          RENAME ${package} COMPONENT ${component} EXCLUDE_FROM_ALL)
endfunction()

install(TARGETS isosweep-server COMPONENT server)
install(FILES "${packaging}/isosweep-server.service" DESTINATION lib/systemd/system COMPONENT server)
install(FILES "${packaging}/man/isosweep-server.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT server)
install(FILES "${packaging}/debian/isosweep-server.default" DESTINATION /etc/default RENAME isosweep-server
        COMPONENT server EXCLUDE_FROM_ALL)
if(ISOSWEEP_SITE)
  install(DIRECTORY "${ISOSWEEP_SITE}/" DESTINATION "${CMAKE_INSTALL_DATADIR}/isosweep/web" COMPONENT server)
endif()
isosweep_install_documents(isosweep-server server)

# What docker/gather-server takes.
install(TARGETS isosweep-server COMPONENT image EXCLUDE_FROM_ALL)
isosweep_install_notices(isosweep-server COMPONENT image EXCLUDE_FROM_ALL)

if(ISOSWEEP_CLIENT)
  install(TARGETS isosweep isosweep-cli COMPONENT client)
  install(FILES "${packaging}/isosweep.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT client)
  install(FILES "${packaging}/isosweep.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" COMPONENT client)
  install(FILES "${packaging}/isosweep.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps"
          COMPONENT client)
  install(FILES "${packaging}/man/isosweep.6" "${packaging}/man/isosweep-cli.6"
          DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT client)
  isosweep_install_documents(isosweep client)
endif()

set(CPACK_GENERATOR DEB)
# Debian requires an address. The project has none, and this one is reserved never to exist.
set(CPACK_PACKAGE_CONTACT "The Isosweep project <nobody@isosweep.invalid>" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "co-op minesweeper that you host yourself")
set(CPACK_PRE_BUILD_SCRIPTS "${packaging}/debian/compress.cmake")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME isosweep-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "This package has the server, which keeps rooms and games in one folder and
serves them on one port. Its systemd service stays off until it is enabled.")
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_PACKAGE_SOURCE isosweep)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
    "${packaging}/debian/conffiles;${packaging}/debian/postinst;${packaging}/debian/prerm")

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME isosweep)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION
    "Friends clear one board together. This package has the desktop client, and a
command-line tool that makes boards and plays as a bot.")
# Host and Solo run the server.
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "isosweep-server (= ${PROJECT_VERSION}), fonts-inter, fonts-nanum | fonts-noto-cjk")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-droid-fallback | fonts-noto-cjk, fonts-symbola")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "ca-certificates")

get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
list(REMOVE_ITEM CPACK_COMPONENTS_ALL image)
include(CPack)
