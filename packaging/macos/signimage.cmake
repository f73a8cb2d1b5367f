# CPack runs this once the disk image exists.
if(NOT "$ENV{CAPSULE_SIGNING_IDENTITY}" STREQUAL "")
    execute_process(COMMAND codesign --timestamp --sign "$ENV{CAPSULE_SIGNING_IDENTITY}" ${CPACK_PACKAGE_FILES}
                    COMMAND_ERROR_IS_FATAL ANY)
endif()
