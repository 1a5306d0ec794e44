# On Windows a program carries its icon, its version, and a manifest that makes all its text UTF-8.
if(WIN32)
    enable_language(RC)
    configure_file(resources/windows/program.rc.in program.rc @ONLY)
endif()

function(biotope_describe_program target)
    if(WIN32)
        target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/program.rc)
    endif()
endfunction()
