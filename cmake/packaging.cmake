# `cmake --install`, and the Debian packages that `cpack` makes: isosweep (the client) and isosweep-server.
set(packaging "${CMAKE_CURRENT_LIST_DIR}/packaging")

install(TARGETS isosweep-server COMPONENT server)
install(FILES "${packaging}/isosweep-server.service" DESTINATION lib/systemd/system COMPONENT server)

if(ISOSWEEP_CLIENT)
  install(TARGETS isosweep isosweep-cli COMPONENT client)
  install(FILES "${packaging}/isosweep.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT client)
  install(FILES "${packaging}/isosweep.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps"
          COMPONENT client)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Isosweep project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME isosweep-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server. Its systemd service stays off until it is enabled.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA "${packaging}/postinst;${packaging}/prerm")

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME isosweep)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The desktop client and the command-line tool.")
# Host and Solo run the server.
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "isosweep-server (= ${PROJECT_VERSION}), fonts-inter, fonts-nanum | fonts-noto-cjk")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "ca-certificates")

include(CPack)
