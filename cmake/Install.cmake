# The install rules, in two components: Programs, and Development for users of the libraries. The
# programs find their files relative to their own path, so the layout is fixed, as in the build tree.

#===--- Programs ---===#

# mincc_install_program(mincc-smith) installs the program, with a manual page and shell completions
# that are generated from its `--help`.
function(mincc_install_program Name)
  set(Script ${PROJECT_SOURCE_DIR}/utils/from_help.py)
  set(man share/man/man1/${Name}.1)
  set(bash share/bash-completion/completions/${Name})
  set(zsh share/zsh/vendor-completions/_${Name})
  set(fish share/fish/vendor_completions.d/${Name}.fish)
  set(Outputs)
  foreach(Format man bash zsh fish)
    set(Output ${PROJECT_BINARY_DIR}/${${Format}})
    add_custom_command(OUTPUT ${Output} DEPENDS ${Name} ${Script} VERBATIM
      COMMAND Python3::Interpreter ${Script} ${Format} $<TARGET_FILE:${Name}> ${Output})
    cmake_path(GET ${Format} PARENT_PATH Directory)
    install(FILES ${Output} DESTINATION ${Directory} COMPONENT Programs)
    list(APPEND Outputs ${Output})
  endforeach()
  add_custom_target(${Name}-help ALL DEPENDS ${Outputs})
  install(TARGETS ${Name} DESTINATION bin COMPONENT Programs)
endfunction()

foreach(Arch ${MINCC_ARCHITECTURES})
  set(Directory lib/mincc/${Arch})
  install(FILES ${PROJECT_BINARY_DIR}/${Directory}/libmincc-rt.a
    ${PROJECT_BINARY_DIR}/${Directory}/libmincc-rt-threads.a
    DESTINATION ${Directory} COMPONENT Programs)
  foreach(Library ${MINCC_SUPPORT_LIBRARIES})
    file(REAL_PATH ${PROJECT_BINARY_DIR}/${Directory}/${Library} Original)
    install(FILES ${Original} RENAME ${Library} DESTINATION ${Directory} COMPONENT Programs)
  endforeach()
endforeach()
install(DIRECTORY lib/JavaLibrary/ DESTINATION share/mincc/java COMPONENT Programs)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/mincc/clang DESTINATION share/mincc COMPONENT Programs)

install(DIRECTORY docs examples DESTINATION share/doc/mincc COMPONENT Programs)
install(DIRECTORY utils/editors DESTINATION share/doc/mincc/utils COMPONENT Programs
  PATTERN node_modules EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/mincc COMPONENT Programs)

#===--- Development ---===#

function(mincc_install_library Name)
  set_property(TARGET mincc${Name} PROPERTY EXPORT_NAME ${Name})
  install(TARGETS mincc${Name} EXPORT mincc DESTINATION lib/mincc COMPONENT Development)
endfunction()

mincc_install_library(Options)
install(DIRECTORY include/mincc DESTINATION include COMPONENT Development)
install(EXPORT mincc FILE minccTargets.cmake NAMESPACE mincc::
  DESTINATION lib/cmake/mincc COMPONENT Development)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(minccConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/minccConfig.cmake cmake/StaticLLVM.cmake
  ${PROJECT_BINARY_DIR}/minccConfigVersion.cmake
  DESTINATION lib/cmake/mincc COMPONENT Development)
